import { expect, test } from "vitest";
import { typedProperties } from "@/tests/support/invented-intents";
import { normaliseIntent } from "../reading/normalise";
import { checkDartSyntax, readDart } from "./index";

const intentOf = (kind: string, semantic_properties = {}, rest = {}) =>
  normaliseIntent("lib/crate.intent.yaml", {
    name: "CrateIntent",
    type: `Semantic${kind}Intent`,
    semantic_properties,
    ...rest,
  });

const fieldsOf = async (code: string, intent = intentOf("Type")) =>
  (await readDart(intent, code)).fields.map(({ name, type }) => `${name}: ${type}`);

const CRATE = `library;

import 'dart:ui' as ui;

enum Wood { pine, oak }

@immutable
final class Crate extends Equatable with Stackable {
  const Crate(this.serial, {this.wood = Wood.oak, this.maxLoad = 1_000}) : _sealed = false;

  static const limit = 3;

  /// Burnt into
  /// the lid.
  ///
  /// Never reused.
  @JsonKey(name: 'sn')
  final String serial, batch;
  final Wood wood;
  final int maxLoad;
  late final Map<String, /* by shelf */
      List<int?>>? slots;
  var tags = <String>[];
  final void Function(int count)? onFull;
  final ui.Image? photo;
  final bool _sealed;

  bool get sealed => _sealed;
  bool get isHeavy => maxLoad > 100;

  Crate copyWith() => this;
  @override
  int compareTo(Crate other) => 0;
  double weigh(Scale scale, [bool tare = true]) => switch (wood) { .pine => 1, _ => [?photo].length };
  /// {@template stack}
  /// Stacks them.
  /// {@endtemplate}
  static List<T> stack<T extends Crate>({required final Iterable<T> crates}) => [];
  static Crate fromJson(Object? json) => throw json!;
  void _oil() {}
}
`;

test("a hand-written class gives its public data and its own methods", async () => {
  const intent = intentOf("Type", { max_load: "double", gone: "int" });
  const { fields, operations } = await readDart(intent, CRATE);
  expect(await fieldsOf(CRATE, intent)).toEqual([
    "serial: String",
    "batch: String",
    "wood: String",
    "max_load: int",
    "slots: Map<String, List<int?>>?",
    "tags: List<String>",
    "on_full: void Function(int count)?",
    "photo: ui.Image?",
    "sealed: bool",
  ]);
  expect(fields[0]?.description).toBe("Burnt into the lid.");
  expect(fields.slice(2, 4)).toMatchObject([{ options: ["pine", "oak"], defaultValue: "oak" }, { defaultValue: 1000 }]);
  expect(operations).toMatchObject([
    { name: "weigh", returns: "double", parameters: [{ type: "Scale" }, { name: "tare", defaultValue: true }] },
    { name: "stack", description: "Stacks them.", returns: "List<Crate>", parameters: [{ type: "Iterable<Crate>" }] },
  ]);
});

test.each([
  ["a byte-order mark", `\ufeff${CRATE}`],
  ["CRLF", CRATE.replaceAll("\n", "\r\n")],
  ["CR", CRATE.replaceAll("\n", "\r")],
  ["tabs and no last line end", CRATE.replaceAll("  ", "\t").trim()],
  ["wide characters above", `// 木箱 📦\n${CRATE}`],
])("reads the same with %s", async (_, code) => {
  expect(await readDart(intentOf("Type"), code)).toEqual(await readDart(intentOf("Type"), CRATE));
});

test("a Freezed class gives the parameters of its factory", async () => {
  const code = `@freezed
abstract class Crate with _$Crate {
  const factory Crate({required String serial, @Default(3) int slots}) = _Crate;
  factory Crate.fromJson(Map<String, dynamic> json) => _$CrateFromJson(json);
}`;
  expect(typedProperties(await readDart(intentOf("Type"), code)).fields).toEqual([
    { name: "serial", type: "String" },
    { name: "slots", type: "int", defaultValue: 3 },
  ]);
});

test("abstract fields and labels, which the grammar lacks, are read", async () => {
  const code =
    "abstract class Crate {\n  abstract final int slots;\n  void _f() {\n    outer: for (;;) { break outer; }\n  }\n}";
  expect(await fieldsOf(code)).toEqual(["slots: int"]);
});

test("a widget's callbacks, prose and state are not properties", async () => {
  const code = `class CrateView extends StatefulWidget {
  const CrateView({super.key, required this.title, this.onOpen, this.look});
  final String title;
  final ValueChanged<int>? onOpen;
  final TextStyle? look;
  @override
  State<CrateView> createState() => _CrateViewState();
}
class _CrateViewState extends State<CrateView> { bool open = false; }`;
  const intent = intentOf("Ui", { look: "Plain and quiet" }, { semantic_interactions: { onOpen: "Opens it" } });
  expect(await readDart(intent, code)).toMatchObject({ fields: [{ name: "title" }], shapes: [], operations: [] });
});

test("code that cannot be read says where, and a missing class is named", async () => {
  const broken = "class Crate {\n  final int a;\n  final int b = ;\n}\n";
  expect((await checkDartSyntax(broken))[0]?.line).toBe(3);
  await expect(fieldsOf(broken)).rejects.toThrow(/^Line 3 of the Dart code/);
  await expect(fieldsOf("class A {} class B {}")).rejects.toThrow("no class named Crate. It declares A, B.");
  for (const code of [
    "```dart\nclass A {}\n```",
    "class A {",
    "class A { int a }",
    "Here is the code:",
    "var a = 'b;",
  ]) {
    expect(await checkDartSyntax(code), code).not.toEqual([]);
  }
});
