import * as fc from "fast-check";
import { type Field, type Intent, KIND_BY_TYPE } from "@/lib/intents/intent";
import { normaliseIntent } from "@/lib/intents/reading/normalise";

const words = (text: string) => fc.constantFrom(...text.trim().split(/\s+/));

const NOUNS = words("title owner price count email status parcel route shelf label note size colour delivery address");

/** camelCase names that Dart takes as they are. */
export const plainName = fc
  .array(NOUNS, { minLength: 1, maxLength: 3 })
  .map(([first, ...rest]) => first + rest.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(""));

const oddName = fc.oneof(
  plainName,
  plainName.map((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)),
  words(`
    class default new in is this null true switch await yield required get set operator late static factory dynamic int
    bool override hashCode toString copyWith validate key build context other calls handled handle command mock values
    index name value type on of show hide when sync async base sealed original widget expect test find print identical
    2fa _hidden $cost größe 名前 имя user-name User_Name URL a.b constructor light dark child`),
  fc.constantFrom("first name", "it's", "😀", "a\nb"),
);

export const oddText = fc.oneof(
  fc.constantFrom(
    "Keeps the parcels of a route in the order in which the driver reaches them, and says which of them is next.",
    'It\'s "quoted", costs $5 and ${more}, and ends in \\',
    "*/ void evil() {} /* ''' \"\"\"",
    "one\nclass Evil {}\r\ntwo\rthree\u2028four\u202e\u0000",
    "// dart format off",
  ),
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 30 }).map((text) => `Says ${text} here`),
);

export const plainType = fc.letrec<{ type: string }>((tie) => ({
  type: fc
    .tuple(
      fc.oneof(
        { maxDepth: 2 },
        { arbitrary: words("String int double num bool DateTime Duration Uri Object Uint8List Unknown"), weight: 6 },
        {
          arbitrary: fc.tuple(words("List Set"), tie("type")).map(([outer, inner]) => `${outer}<${inner}>`),
          weight: 1,
        },
        { arbitrary: tie("type").map((inner) => `Map<String, ${inner}>`), weight: 1 },
      ),
      fc.constantFrom("", "", "?"),
    )
    .map(([type, mark]) => type + mark),
})).type;

const oddType = fc.oneof(
  { arbitrary: plainType, weight: 3 },
  words(`
    string[] map<string,any> list dynamic Color Widget? VoidCallback ValueChanged<String> Future<int> Stream<bool> Parcel
    ParcelIntent? List<Parcel> Route Card Either<String,int> Either String<int> _Private http.Client Function Timeout`),
  fc.constantFrom("void Function()", "int Function(String class)?", "(int, String)", "({int a, bool b})"),
);

const optional = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const few = <Value>(arbitrary: fc.Arbitrary<Value>, maxLength = 3) => fc.array(arbitrary, { maxLength });
const mapOf = <Value>(name: fc.Arbitrary<string>, value: fc.Arbitrary<Value>, maxKeys: number) =>
  fc.dictionary(name, value, { maxKeys, noNullPrototype: true });

const plainField = fc.oneof(
  { arbitrary: fc.record({ type: plainType }), weight: 4 },
  fc.record({ type: fc.constant("String"), default: oddText }),
  fc.record({ type: fc.constant("int"), default: fc.integer() }),
  fc.record({ type: words("String String?"), values: fc.uniqueArray(oddName, { minLength: 1, maxLength: 4 }) }),
);

const oddField = fc.oneof(
  plainField,
  fc.record({ type: oddType, description: optional(oddText), required: optional(fc.boolean()) }),
  fc.record({ type: plainType, default: fc.oneof(oddText, fc.double(), fc.boolean(), fc.integer()) }),
  fc.record({ type: words("enum Size int"), values: few(oddName), default: optional(oddName) }),
);

const operations = (name: fc.Arbitrary<string>, field: fc.Arbitrary<unknown>, type: fc.Arbitrary<string>) =>
  mapOf(
    name.map((each) => `do ${each}`.replace(/^do ([a-z])/, (_, letter: string) => `do${letter.toUpperCase()}`)),
    fc.record({ params: mapOf(name, field, 3), returns: optional(type), internal: optional(fc.boolean()) }),
    3,
  );

const component = fc.record({
  name: oddName,
  type: words("Text IconButton ElevatedButton Divider Icon Chart Card CardIntent"),
  text: optional(oddText),
  tooltip: optional(oddText),
  icon: optional(words("add chevron nonsense);")),
  width: optional(fc.constantFrom(0.25, 0.5, 120)),
});

const settings = fc.record(
  {
    layout: fc.record({
      type: words("Row Column ListView Stack Wrap Grid"),
      params: fc.record({
        padding: fc.constantFrom(8, "EdgeInsets.all(evil())", "EdgeInsets.fromLTRB(1, 2, 3, 4)", { horizontal: 4 }),
        spacing: optional(fc.nat(20)),
      }),
    }),
    components: few(component),
    states: few(fc.record({ name: fc.oneof(oddName, fc.constant("loading")), description: optional(oddText) })),
    scale: mapOf(oddName, fc.oneof(fc.double(), words("#abc #11223344 12px 80ms"), few(oddText)), 3),
    summary: oddText,
    operations: operations(oddName, oddField, oddType),
    line_item: fc.record({ properties: mapOf(oddName, oddField, 3) }),
  },
  { requiredKeys: [] },
);

const intentType = fc.constantFrom(...Object.keys(KIND_BY_TYPE));
const withoutUndefined = (body: object) => JSON.parse(JSON.stringify(body));

/** Intents whose every name and type Dart can spell as the intent does. */
export const plainIntent: fc.Arbitrary<Intent> = fc
  .record({
    name: words("Parcel DeliveryRouteIntent"),
    type: intentType,
    meaning: oddText,
    semantic_properties: fc.record({
      fields: mapOf(plainName, plainField, 8),
      line_item: fc.record({ properties: mapOf(plainName, plainField, 3) }),
      operations: operations(plainName, plainField, plainType),
    }),
  })
  .map((body) => normaliseIntent("lib/parcel.intent.yaml", withoutUndefined(body)));

/** Intents with keywords for names, source code for prose and types that nothing declares. */
export const oddIntent = (folder = "lib/shop"): fc.Arbitrary<Intent> =>
  fc
    .record({
      name: words("ParcelIntent Route Card String List Text Timeout class 3D 在庫 ShelfRestockingScheduleOverview"),
      type: intentType,
      meaning: oddText,
      description: optional(oddText),
      semantic_properties: fc.tuple(mapOf(oddName, oddField, 6), settings).map(([a, b]) => ({ ...a, ...b })),
      semantic_interactions: few(
        fc.record({ event: fc.oneof(oddName, oddText, words("onTap onAdd")), description: optional(oddText) }),
      ),
      semantic_validations: few(
        fc.oneof(
          oddText,
          fc.tuple(NOUNS, words(">0 .isNotEmpty .length<=5 !=title")).map((rule) => rule.join("")),
        ),
      ),
      test_categories: mapOf(oddName, few(oddText), 2),
      output_artifacts: fc.constantFrom([], [`test/${folder.slice(4)}/it's$1_test.dart`]),
    })
    .map((body) => normaliseIntent(`${folder}/thing.intent.yaml`, withoutUndefined(body)));

/** An intent's typed properties, without prose or positions. */
export function typedProperties({
  fields,
  shapes,
  operations: methods,
}: Pick<Intent, "shapes" | "operations"> & { fields: Field[] }) {
  const bare = (list: Field[]) =>
    list.map(({ name, type, options, defaultValue }) => ({ name, type, options, defaultValue }));
  return {
    fields: bare(fields),
    shapes: shapes.map((shape) => ({ name: shape.name, fields: bare(shape.fields) })),
    operations: methods.map(({ name, parameters, returns, internal }) => ({
      name,
      parameters: bare(parameters),
      returns,
      internal,
    })),
  };
}
