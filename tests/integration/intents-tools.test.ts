import { beforeEach, describe, expect, test } from "vitest";
import { BOOK, changedLines, intentYaml, SHELF } from "../support/intents";
import { configureModel, startMockModel } from "../support/mock-model";
import { mcpInProcess } from "../support/surfaces";
import { failureOf, newUser } from "../support/users";

const [path, shelf, code] = ["lib/book.intent.yaml", "lib/shelf.intent.yaml", "lib/book.dart"];
const OWN_CODE = "class Book {\n  final String title;\n  final int year;\n}\n";

async function library(files: Record<string, string> = { [path]: BOOK, [shelf]: SHELF }) {
  const user = await newUser();
  const api = user.api.intents;
  const put = (texts: Record<string, string>) =>
    api.import({ files: Object.entries(texts).map(([name, content]) => ({ path: name, content })) });
  await put(files);
  const textOf = (name: string) => api.get({ path: name }).then(({ yaml, content }) => yaml ?? content);
  return { user, api, put, textOf, statusOf: async () => (await api.get({ path })).status };
}

beforeEach(() => configureModel());

test("an agent goes through the specification's example, and on through all nine tools", async () => {
  const { tool } = await mcpInProcess(await (await newUser()).token());
  const at = { path: "lib/ui/user_profile.intent.yaml" };
  const created = await tool("create_intent", { ...at, description: "UI intent for displaying a user profile." });
  expect(created).toMatchObject({ ...at, engine: "rules", version: 1, status: "not_generated" });
  const { artifacts } = await tool("generate_artifacts", { ...at, type: "code" });
  expect(artifacts).toEqual({ code: "lib/ui/user_profile.dart" });
  const modified = await tool("modify_intent", { ...at, changes: "Add a field to display the user's email address." });
  expect(modified).toMatchObject({
    yaml: expect.stringMatching(/emailAddress:\n +type: String/),
    status: "intent_changed",
  });

  await tool("generate_artifacts", at);
  const { content } = await tool("get_intent", { path: artifacts.code });
  const updated = await tool("update_intent_from_implementation", {
    ...at,
    code: content.replace("String emailAddress", "Uri emailAddress"),
  });
  expect(changedLines(modified.yaml, updated.yaml)).toEqual(["-      type: String", "+      type: Uri"]);
  expect(updated.status).toBe("in_step");

  const developed = await tool("develop_tools_for_intents", { ...at, tool_description: "Export a profile as a vCard" });
  expect(developed.yaml).toMatch(/dependencies:\n +- UserProfileIntent/);
  expect(developed.plan.steps.join()).toContain(developed.artifacts.code);
  const renamed = await tool("refactor_intents", {
    paths: [at.path],
    changes: "Rename UserProfileIntent to AccountIntent",
  });
  expect(renamed.updated_paths).toEqual([at.path, developed.path]);
  expect(await tool("delete_intent", at)).toMatchObject({
    deleted: [at.path, "lib/ui/user_profile_test.dart", "lib/ui/user_profile_mock.dart"],
    kept: [artifacts.code],
  });
  expect(await tool("list_intents")).toMatchObject({
    intents: [{ path: developed.path }],
    problems: [{ code: "missing_dependency" }],
  });
});

test("what rules cannot do is MODEL_REQUIRED, and the caller's own answer passes the same checks", async () => {
  const { api, textOf } = await library();
  const changes = "Say in the meaning that books can be lent";
  const refusal = await failureOf(api.modify({ path, changes }));
  expect(refusal).toMatchObject({ code: "MODEL_REQUIRED", details: { field: "yaml" } });
  for (const part of [changes, "Prefer small constructors.", "ShelfIntent"])
    expect(refusal.details.prompt).toContain(part);

  expect((await failureOf(api.modify({ path, changes, yaml: `${BOOK}  a: b: c` }))).message).toContain("line 18");
  expect((await failureOf(api.modify({ path, changes, edits: [{ op: "remove", key: "meaning" }] }))).message).toContain(
    "no meaning",
  );
  expect((await failureOf(api.generate({ path, files: [{ path: code, content: "class {" }] }))).message).toContain(
    "not valid Dart",
  );
  expect(await textOf(path)).toBe(BOOK);
  const yaml = BOOK.replace("shelves", "shelves, for lending");
  expect(await api.modify({ path, changes, yaml, baseVersion: 1 })).toMatchObject({
    engine: "caller",
    yaml,
    version: 2,
  });
  expect(await failureOf(api.modify({ path, changes, yaml: BOOK, baseVersion: 1 }))).toMatchObject({
    code: "CONFLICT",
    details: { version: 2 },
  });
});

test("words may be left out beside the caller's own work, and a move takes built parts along", async () => {
  const { api, textOf } = await library();
  const edits = [{ op: "add_field" as const, key: "isbn", value: "String" }];
  expect((await api.modify({ path, edits })).yaml).toContain("isbn:");
  expect((await api.modify({ path, changes: "isbn should be an int" })).yaml).toMatch(/isbn:\s+(type: )?int/);
  expect((await failureOf(api.modify({ path, changes: "isbn should be set" }))).code).toBe("MODEL_REQUIRED");
  for (const call of [() => api.modify({ path }), () => api.refactor({ paths: [path], edits: [] })])
    expect((await failureOf(call())).message).toContain("changes is missing");

  const files = [
    { path: code, content: "part 'book.g.dart';\nclass Book {}\n" },
    { path: code.replace(".dart", ".g.dart"), content: "part of 'book.dart';\n" },
  ];
  await api.import({ files });
  await api.refactor({ paths: [path], edits: [{ op: "move_intent", value: "lib/moved/" }] });
  for (const file of files) expect(await textOf(file.path.replace(/.*\//, "lib/moved/"))).toBe(file.content);
});

test("a refactoring is all or nothing, and a dry run's plan applies once, as shown", async () => {
  const { api, textOf } = await library();
  const paths = [path, shelf];
  expect((await failureOf(api.refactor({ paths, changes: `Rename Book to Tome. Move Book to ${shelf}` }))).code).toBe(
    "CONFLICT",
  );
  const { planId, changes, saved } = await api.refactor({
    paths,
    changes: "Rename Book to TomeIntent; move Book to lib/stock/",
    dryRun: true,
  });
  expect([saved, await textOf(path), await textOf(shelf)]).toEqual([false, BOOK, SHELF]);
  expect(changes).toMatchObject([
    { path: shelf, kind: "changed", diff: expect.stringContaining("-    books: List<Book>") },
    { path: "lib/stock/book.intent.yaml", kind: "moved", from: path },
  ]);
  const { files } = await api.plan({ planId });
  await api.apply({ planId });
  for (const file of files) expect(await textOf(file.path)).toBe(file.after);
  expect((await failureOf(api.get({ path }))).code).toBe("NOT_FOUND");
  expect((await failureOf(api.apply({ planId }))).code).toBe("CONFLICT");
});

test("hand-written code is adopted, and replaced only when asked", async () => {
  const { api, put, textOf, statusOf } = await library({ [path]: BOOK, [code]: OWN_CODE });
  expect(await statusOf()).toBe("in_step");
  await api.modify({ path, changes: "Add a field isbn" });
  expect(await api.generate({ path })).toMatchObject({ kept: [code], status: "intent_changed" });
  const update = await api.updateFromCode({ path, code: "class Book { final int id; }", dryRun: true });
  expect(update.changes.map((change) => change.path)).toEqual([path]);
  expect(await textOf(code)).toBe(OWN_CODE);

  const generated = await api.generate({ path, overwrite: true });
  expect(generated).toMatchObject({
    kept: [],
    status: "in_step",
    unimplemented: expect.arrayContaining([expect.stringContaining("lending")]),
  });
  expect((await api.get({ path: code, version: 1 })).content).toBe(OWN_CODE);
  await put({ [code]: `${await textOf(code)}// Mine.\n` });
  expect(await api.generate({ path })).toMatchObject({ kept: [code], status: "code_changed" });
  expect(await api.accept({ path })).toEqual({ status: "in_step" });
  expect((await api.generate({ path })).kept).toEqual([code]);

  await api.generate({ path, files: [{ path: "book.dart", content: OWN_CODE }], overwrite: true });
  expect((await api.generate({ path })).kept).toEqual([code]);
});

test("every version can be read and restored, also after a deletion, and writers take turns", async () => {
  const { api, textOf } = await library();
  const names = ["isbn", "author", "genre", "edition", "printer"];
  await Promise.all(names.map((name) => api.modify({ path, changes: `Add a field ${name}` })));
  for (const name of names) expect(await textOf(path)).toContain(`${name}:`);
  await api.delete({ path });
  expect((await api.deleted({})).files).toEqual([{ path, version: 6 }]);
  await api.restore({ path, version: 1 });
  expect(await api.get({ path })).toMatchObject({ yaml: BOOK, version: 8 });
  const { versions } = await api.versions({ path });
  expect(versions).toHaveLength(8);
  expect(versions.slice(0, 2)).toMatchObject([
    { note: "Restored version 1", deleted: false },
    { version: 7, deleted: true },
  ]);
});

test("lists are paged and searched, and the graph and live problems see the whole library", async () => {
  const many = Array.from({ length: 300 }, (_, index) => [
    `lib/many/n${index}.yaml`,
    intentYaml(`N${index}`, "  dependencies: [Gone]\n"),
  ]);
  const { api } = await library({
    ...Object.fromEntries(many),
    [path]: BOOK,
    [shelf]: SHELF,
    "lib/bad.yaml": "semantic_intent: [",
  });
  const pages = [await api.list({})];
  for (let cursor = pages[0].nextCursor; cursor; cursor = pages.at(-1).nextCursor)
    pages.push(await api.list({ cursor }));
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(24_000);
  expect([pages.flatMap((page) => page.intents).length, pages.flatMap((page) => page.problems).length]).toEqual([
    302, 301,
  ]);
  expect(await api.tree({ search: "PRINTED cover" })).toMatchObject({
    entries: [{ path }],
    total: 1,
    counts: { invalid: 1, not_generated: 302 },
  });
  expect((await api.graph({ path })).edges).toEqual([{ from: shelf, to: path, inCycle: false }]);
  const { problems } = await api.validate({ path, yaml: `${BOOK}  dependencies: [Shelf]\n` });
  expect(problems).toMatchObject([{ code: "dependency_cycle", line: 18 }]);
});

describe("with a model", () => {
  test("it gets the prompts and neighbours, is retried and repaired, and cannot drop comments", async () => {
    const { api } = await library();
    const rewrite = intentYaml("BookIntent", "  llm_prompts: {code: Prefer small constructors.}\n");
    const requests = await startMockModel([
      { status: 429 },
      { json: { edits: [{ op: "retype_field", key: "colour", value: "int" }] } },
      { json: { files: [{ path, content: rewrite }] } },
    ]);
    const { yaml, engine } = await api.modify({ path, changes: "Strip it down" });
    expect(engine).toBe("model");
    for (const kept of ["# The catalogue's", "# keep in step", "owner_team", "What BookIntent stands for"])
      expect(yaml).toContain(kept);
    for (const part of ["Strip it down", "Prefer small constructors.", "List<Book> books"])
      expect(requests[0].body).toContain(part);
    expect(requests[2].body).toContain("has no field");
  });

  test("each of the other tools uses it", async () => {
    const { api, textOf } = await library();
    await startMockModel([
      { json: { yaml: intentYaml("Loan") } },
      { json: { edits: [{ op: "rename_intent", value: "Lending" }] } },
      { json: { content: "class Book {" } },
      { json: { content: OWN_CODE } },
      { json: { edits: [{ op: "set", key: "meaning", value: "Reworded" }] } },
      { json: { edits: [{ op: "add_field", key: "year", value: "int" }] } },
      { json: { yaml: intentYaml("Counter", "", "SemanticCommandIntent") } },
      { json: { content: "void main() {}" } },
    ]);
    const engine = "model";
    const created = await api.create({ description: "A loan", initial_yaml: "# mine\nmeaning: My words\n" });
    expect(created).toMatchObject({
      engine,
      path: "lib/loan.intent.yaml",
      yaml: expect.stringMatching(/# mine\n +meaning: My words\n +name: Loan/),
    });
    expect(await api.refactor({ paths: [created.path], changes: "Find a better name" })).toMatchObject({
      engine,
      updated_paths: [created.path],
    });
    expect(await api.generate({ path, type: "code" })).toMatchObject({ engine, status: "in_step" });
    expect(await textOf(code)).toBe(OWN_CODE);
    expect(changedLines(BOOK, (await api.updateFromCode({ path, code: OWN_CODE })).yaml)).toEqual([
      "+    year:",
      "+      type: int",
    ]);
    const developed = await api.developTools({ path, tool_description: "Count the pages" });
    expect(developed).toMatchObject({ engine, plan: { name: "Counter" } });
    expect(await textOf(developed.artifacts.test)).toBe("void main() {}\n");
  });

  test("when it fails, rules do what they can and say so, and nothing else is saved", async () => {
    const { api, textOf } = await library();
    await startMockModel([{ text: "No." }]);
    expect((await failureOf(api.modify({ path, changes: "Make it sing" }))).code).toBe("PROVIDER_ERROR");
    expect(await textOf(path)).toBe(BOOK);
    const byRules = { engine: "rules", notes: [expect.stringContaining("The model was of no use")] };
    expect(await api.modify({ path, changes: "Remove the field lending" })).toMatchObject(byRules);
    expect(await api.generate({ path })).toMatchObject(byRules);
  });
});

test("many warnings do not push an error out of a change's problems", async () => {
  const { put } = await library();
  const warned = Array.from({ length: 40 }, (_, n) => [
    `lib/a${n}.yaml`,
    intentYaml(`A${n}`, "  dependencies: [Gone]\n"),
  ]);
  const { problems } = await put({ ...Object.fromEntries(warned), "lib/z.yaml": "semantic_intent: [" });
  expect(problems).toHaveLength(30);
  expect(problems[0]).toMatchObject({ path: "lib/z.yaml", severity: "error" });
});
