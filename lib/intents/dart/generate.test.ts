import { expect, test } from "vitest";
import { DEFAULT_BRAND } from "@/lib/brand/core";
import { normaliseIntent } from "../reading/normalise";
import { generateDart, typesDeclaredIn, typesUsedBy } from "./index";

const intentOf = (name: string, kind: string, properties: object, rest = {}, folder = "shop") =>
  normaliseIntent(`lib/${folder}/${name.toLowerCase()}.intent.yaml`, {
    name,
    type: `Semantic${kind}Intent`,
    meaning: `The ${name}.`,
    semantic_properties: properties,
    ...rest,
  });

const plant = intentOf("PlantIntent", "Type", { common_name: "string", light: "enum(sun, half shade)" });

test("a type is an immutable class, with an enum for its options", () => {
  const { files, todo, needsFlutter } = generateDart(plant);
  expect(files.code.content).toContain(`/// The PlantIntent.
class Plant {
  const Plant({required this.commonName, required this.light});

  final String commonName;
  final PlantLight light;

  Plant copyWith({String? commonName, PlantLight? light}) {`);
  expect(files.code.content).toContain("enum PlantLight {\n  sun('sun'),\n  halfShade('half shade');");
  expect(files.mock.content).toContain("return Plant(commonName: 'sample common name', light: PlantLight.sun);");
  expect(files.test.content).toContain("original.copyWith(light: PlantLight.halfShade)");
  expect({ todo, needsFlutter }).toEqual({ todo: [], needsFlutter: false });
});

test("a command checks the rules that are expressions, and lists those that are prose", () => {
  const semantic_validations = [
    { rule: "count <= 5", message: "It's $5 at most" },
    "!note.contains('//')",
    "count > exit(1)",
    "Must be in stock",
  ];
  const order = intentOf("Order", "Command", { count: "int", note: "String" }, { semantic_validations });
  const { files, todo } = generateDart(order);
  expect(files.code.content).toContain(`if (count > 5) "It's \\$5 at most",`);
  expect(files.code.content).toContain("if (note.contains('//'))");
  expect(files.code.content).not.toContain("exit");
  expect(todo.map(({ kind, name, text }) => [kind, name, text])).toEqual([
    ["abstract member", "OrderHandler.handle", "The Order."],
    ["skipped test", "OrderHandler", "handle: The Order."],
    ["skipped test", "Validations", "count > exit(1)"],
    ["skipped test", "Validations", "Must be in stock"],
  ]);
});

test("types come from intents, from Dart files, or else are placeholders", () => {
  const operations = [{ name: "find", params: { in: "Shelf", by: "Sorter<int>?" }, returns: "List<PlantIntent>" }];
  const api = intentOf("Stock", "Api", { operations }, { output_artifacts: ["test/stock_test.dart"] }, "data");
  const context = { intents: [plant, api], dartTypes: new Map([["Shelf", "lib/shelf.dart"]]), packageName: "nursery" };
  const { files, imports, todo } = generateDart(api, context);
  expect(typesUsedBy(api)).toEqual(["Shelf", "Sorter", "PlantIntent"]);
  expect(imports.toSorted()).toEqual(["lib/shelf.dart", "lib/shop/plantintent.dart"]);
  expect(files.code.content).toContain("import '../shop/plantintent.dart' show Plant;");
  expect(files.code.content).toContain("Future<List<Plant>> find({required Shelf inValue, Sorter<int>? by});");
  expect(files.code.content).toContain("typedef Sorter<T1> = Object;");
  expect(typesDeclaredIn(files.code.content)).toEqual(["Stock"]);
  expect(todo).toContainEqual(expect.objectContaining({ kind: "placeholder type", name: "Sorter" }));

  const declaredTest = { ...plant, artifacts: api.artifacts };
  expect(generateDart(declaredTest, context).files.test.content).toContain("import 'package:nursery/shop/");
  expect(generateDart(declaredTest).files.test.content).toContain("import '../lib/shop/");
});

test("a widget lays out its parts and calls its callbacks", () => {
  const properties = {
    title: "String?",
    layout: { type: "Row", params: { padding: "EdgeInsets.fromLTRB(1, 2, 3, exit(0))" } },
    components: [
      { name: "remove", type: "IconButton", icon: "delete" },
      { name: "chart", type: "Sparkline" },
    ],
  };
  const tile = intentOf("Tile", "Ui", properties, { semantic_interactions: { onRemove: "Removes it" } });
  const { files, todo, needsFlutter } = generateDart(tile);
  expect(files.code.content).toContain("const EdgeInsets.only(left: 1, top: 2, right: 3)");
  expect(files.code.content).toContain("if (title != null) Text(title!),");
  expect(files.code.content).toContain("onPressed: onRemove,");
  expect(files.test.content).toContain("await tester.tap(find.byTooltip('Remove'));");
  expect(todo).toContainEqual({ kind: "placeholder widget", artifact: "code", name: "chart", text: "Sparkline" });
  expect(needsFlutter).toBe(true);
});

test("a theme holds the brand and the intent's own tokens", () => {
  const tokens = intentOf("Tokens", "ThemeTokens", { accent: "#abc", gaps: { small: "4px", named: ["wide"] } });
  const brand = { ...DEFAULT_BRAND, colors: { ...DEFAULT_BRAND.colors, primary: "#1d6b47" }, radii: { sm: 6 } };
  const { files, todo } = generateDart(tokens, { brand });
  for (const part of [
    "primary: Color(0xFF1D6B47)",
    "radiusSm = 6.0",
    "accent = Color(0xFFAABBCC)",
    "gapsSmall = 4.0",
  ]) {
    expect(files.code.content).toContain(part);
  }
  expect(todo.map(({ text }) => text)).toEqual(["gives values to gaps named: wide"]);
});

test("keywords, clashes and other scripts become distinct names", () => {
  const names = ["class", "user_name", "userName", "2fa", "名前", "größe", "hashCode"];
  const { content } = generateDart(intentOf("List", "Type", Object.fromEntries(names.map((name) => [name, "int"]))))
    .files.code;
  expect(content).toContain("class ListModel {");
  expect(content.match(/(?<=final int )\w+/g)?.join(" ")).toBe(
    "classValue userName userName2 value2fa value grosse hashCodeValue",
  );
});
