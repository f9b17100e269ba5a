/** What generated code may import from the fixed code, by module. */
const EXPORTS = {
  "components/data": ["DeleteButton", "DeleteItem", "Details", "ListView", "Lookup", "RelatedList", "Toolbar"],
  "components/form": [
    "ActionForm",
    "BooleanField",
    "DateField",
    "FieldProps",
    "FileField",
    "Finder",
    "Form",
    "GroupField",
    "JsonField",
    "Keep",
    "KeepOthers",
    "ListField",
    "MapField",
    "MoreFields",
    "MultiSelectField",
    "NumberField",
    "RelationField",
    "SelectField",
    "TagsField",
    "TextField",
    "UnionField",
    "Variant",
  ],
  "components/layout": ["Links", "LinkTile", "Page"],
  "components/ui": ["Accordion", "ButtonLink", "Menu", "MenuLink"],
  "lib/client": ["endpoint", "NoInput"],
  "lib/collection": ["collection", "nextLink", "queryParam", "rangeTotal", "rowsIn"],
  "lib/routing": ["path", "useRouteParams"],
  "lib/use-list": ["useList"],
  "lib/use-record": ["useRecord"],
  "lib/values": ["fullName", "pick", "prefixed", "textOf", "toNumber"],
} as const;

export type RuntimeName = (typeof EXPORTS)[keyof typeof EXPORTS][number];

export const RUNTIME_TYPES: ReadonlySet<string> = new Set<RuntimeName>(["FieldProps", "NoInput"]);

export const RUNTIME_MODULES: ReadonlyMap<string, string> = new Map(
  Object.entries(EXPORTS).flatMap(([module, names]) => names.map((name) => [name, module] as const)),
);

const KEYWORDS = `arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield`;

/** The variables that generated code always calls by these names. */
const LOCALS = "data headers item list props record row values Api Pencil Plus";

export const RESERVED_NAMES: ReadonlySet<string> = new Set([
  ...`${KEYWORDS} ${LOCALS}`.split(/\s+/),
  ...RUNTIME_MODULES.keys(),
]);
