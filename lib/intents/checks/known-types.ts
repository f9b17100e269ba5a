import type { Intent, KeyPath } from "../intent";

const DART = `Object String Null Never Function Type Symbol Record Enum List Map Set Iterable Iterator MapEntry Queue
  Future FutureOr Stream StreamController StreamSubscription StreamTransformer Sink Completer Timer DateTime Duration
  Uri BigInt RegExp Pattern StringBuffer Stopwatch Comparable Comparator Exception Error StackTrace Uint8List ByteData
  Float32List Float64List Int32List File Directory Random Point Rectangle HashMap LinkedHashMap UnmodifiableListView`;

const FLUTTER = `Widget StatelessWidget StatefulWidget State BuildContext Key GlobalKey ValueKey Color Colors ColorScheme
  MaterialColor Brightness Theme ThemeData ThemeMode ThemeExtension TextTheme TextStyle TextAlign TextDirection TextSpan
  TextOverflow TextInputType FontWeight FontStyle Icon IconData Image ImageProvider Offset Size Rect RRect Radius Path
  Paint Canvas Matrix4 Alignment AlignmentGeometry Axis MainAxisAlignment CrossAxisAlignment EdgeInsets
  EdgeInsetsGeometry Border BorderSide BorderRadius ShapeBorder BoxConstraints BoxDecoration BoxFit BoxShadow Decoration
  InputDecoration Gradient LinearGradient RadialGradient Curve Curves Tween Animation AnimationController Ticker
  VoidCallback ValueChanged ValueGetter ValueSetter AsyncCallback WidgetBuilder IndexedWidgetBuilder Listenable
  ValueListenable ValueNotifier ChangeNotifier FocusNode TextEditingController ScrollController PageController
  TabController ScrollPhysics Locale TimeOfDay DateTimeRange Route Navigator Scaffold AppBar Material Card Container Row
  Column Stack Wrap Center Padding SizedBox Expanded Text TextField TextFormField Form ListView GridView ListTile
  Divider Chip Checkbox Switch Slider Tooltip Dialog Drawer IconButton TextButton ElevatedButton OutlinedButton
  FilledButton DropdownButton FloatingActionButton GestureDetector InkWell CustomPaint CustomPainter CircleAvatar
  CircularProgressIndicator LinearProgressIndicator SingleChildScrollView`;

/** The classes of Dart and Flutter that intents are likely to name. */
export const KNOWN_TYPES: ReadonlySet<string> = new Set(`${DART} ${FLUTTER}`.split(/\s+/));

/** The classes in a type, less type parameters such as `T` and those behind an import's prefix. */
const classesIn = (type: string) => type.match(/(?<![\w.$])[A-Z][\w$]+/g) ?? [];

type ClassUses = readonly { name: string; at: KeyPath }[];
const knownUses = new WeakMap<Intent, ClassUses>();

/** Each class that an intent's types name and Dart and Flutter do not have, where it is first used. */
export function classUsesOf(intent: Intent): ClassUses {
  const uses = knownUses.get(intent) ?? findClassUses(intent);
  knownUses.set(intent, uses);
  return uses;
}

function findClassUses({ fields, shapes, operations }: Intent): ClassUses {
  const uses = new Map<string, KeyPath>();
  const note = (type: string, at: KeyPath = ["semantic_properties"]) => {
    for (const name of classesIn(type)) if (!KNOWN_TYPES.has(name) && !uses.has(name)) uses.set(name, at);
  };
  for (const { type, typeAt } of fields) note(type, typeAt);
  for (const shape of shapes) for (const { type, typeAt } of shape.fields) note(type, typeAt);
  for (const { parameters, returns = "", at } of operations) {
    for (const { type, typeAt } of parameters) note(type, typeAt);
    note(returns, at && [...at, "returns"]);
  }
  return Array.from(uses, ([name, at]) => ({ name, at }));
}

const DECLARATION = /^(?:[a-z]+ )*?(?:class|enum|mixin|typedef|extension type(?: const)?) +([A-Z][\w$]*)/gm;

export const declaredIn = (dart: string) => Array.from(dart.matchAll(DECLARATION), ([, name = ""]) => name);
