import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { intentsAccept } from "@/lib/surfaces/cli/commands/intents-accept";
import { intentsCheck } from "@/lib/surfaces/cli/commands/intents-check";
import { intentsSync } from "@/lib/surfaces/cli/commands/intents-sync";
import { Folder } from "@/lib/surfaces/cli/intents/folder";
import { findUnnoticed } from "@/lib/surfaces/cli/intents/scan";
import { Sync } from "@/lib/surfaces/cli/intents/sync";
import { keepInStep } from "@/lib/surfaces/cli/intents/watch";
import { temporaryFolder } from "../support/folders";
import { BOOK, intentYaml, SHELF, writeFiles } from "../support/intents";
import { configureModel } from "../support/mock-model";
import { serveRest } from "../support/rest-on-loopback";
import { changeSettings, newUser } from "../support/users";

const printed = vi.hoisted((): string[] => []);
vi.mock("@/lib/surfaces/cli/report", async (original) => ({
  ...(await original()),
  printResult: (text: string) => printed.push(text),
  printProgress: (text: string) => printed.push(text),
}));

const [book, shelf, code] = ["lib/book.intent.yaml", "lib/shelf.intent.yaml", "lib/book.dart"];
const edited = (word: string) => BOOK.replace("shelves", word);
const server = await serveRest();
afterAll(server.close);

async function run(command: () => unknown) {
  printed.length = 0;
  await command();
  const exitCode = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { exitCode, output: printed.join("\n"), last: printed.at(-1) };
}

function checkout(files: Parameters<typeof writeFiles>[1]) {
  const root = temporaryFolder();
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFiles(root, files);
  return {
    root,
    at: (path: string) => join(root, path),
    write: (more: typeof files) => writeFiles(root, more),
    read: (path: string) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined),
    sync: (options = {}) => run(() => intentsSync(root, options)),
    check: (options = {}) => run(() => intentsCheck(root, options)),
  };
}

async function project(files: Parameters<typeof writeFiles>[1]) {
  configureModel();
  const user = await newUser();
  changeSettings({ LAUNCHLOOM_TOKEN: await user.token() });
  const api = user.api.intents;
  const stored = (path: string) =>
    api.get({ path }).then(
      ({ yaml, content }) => yaml ?? content,
      () => undefined,
    );
  return { ...checkout(files), user, api, stored };
}

/** A sync as a watcher leaves it once the files have settled, but with no events to tell it of changes. */
async function vouchingSync(root: string) {
  const sync = new Sync(new Folder(root), undefined);
  await sync.apply(await sync.plan());
  sync.memory.unchanged = new Map();
  await expect.poll(() => sync.plan().then(() => sync.memory.unchanged?.has(book)), { timeout: 20_000 }).toBe(true);
  return sync;
}

test("the first sync deletes and overwrites nothing, and takes only what belongs to the library", async () => {
  const { api, at, read, write, sync, stored, root } = await project({
    [book]: edited("desk"),
    [code]: "class Book {}\n",
    "lib/broken.yaml": intentYaml("Broken", "  a: b: c\n"),
    "lib/settings.yaml": "password: private\n",
    "test/other_test.dart": "void main() {}\n",
    "ideas/later.yaml": intentYaml("Later"),
  });
  await api.import({
    files: [
      { path: book, content: BOOK },
      { path: shelf, content: SHELF },
    ],
  });
  const before = readdirSync(root, { recursive: true });
  expect((await sync({ dryRun: true })).output).toContain(`would download: ${shelf}`);
  expect([readdirSync(root, { recursive: true }), await stored(code)]).toEqual([before, undefined]);

  const first = await sync();
  expect(first).toMatchObject({
    exitCode: 1,
    output: expect.stringContaining("ideas/later.yaml is an intent outside lib/"),
  });
  expect([read(book), read(`${book}.conflict`), await stored(book), read(shelf)]).toEqual([
    edited("desk"),
    BOOK,
    BOOK,
    SHELF,
  ]);
  expect((await api.changes({})).files.map(({ path }) => path)).toEqual([code, book, "lib/broken.yaml", shelf]);
  expect((await sync()).exitCode).toBe(1);

  write({ [book]: edited("desk and shelves") });
  rmSync(at(`${book}.conflict`));
  expect((await sync()).exitCode).toBe(0);
  expect(await stored(book)).toBe(edited("desk and shelves"));
  expect((await sync()).last).toContain("nothing to do");
});

test("generated files and the lock come down, and check agrees with the server at each status", async () => {
  const declared = `${BOOK}  output_artifacts: [book.dart, test/book_test.dart]\n`;
  const { api, root, read, write, sync, check } = await project({ [book]: declared, "pubspec.yaml": "name: shop\n" });
  async function expectStatus(status: string, exitCode: number) {
    const offline = await check({ json: true });
    expect([JSON.parse(offline.last).intents[0].status, offline.exitCode]).toEqual([status, exitCode]);
    await sync();
    expect(await api.list({})).toEqual(JSON.parse(offline.last));
  }
  await expectStatus("not_generated", 0);
  expect((await check({ strict: true })).exitCode).toBe(1);
  await api.generate({ path: book });
  await sync();
  expect(read("test/book_test.dart")).toContain("package:shop/book");
  await expectStatus("in_step", 0);
  const mine = `${read(code)}// Mine.\n`;
  write({ [code]: mine });
  await expectStatus("code_changed", 1);
  write({ [book]: `${declared}  version: 2\n` });
  await expectStatus("both_changed", 1);
  await run(() => intentsAccept(root, [book]));
  await expectStatus("in_step", 0);

  await api.delete({ path: book });
  await sync();
  expect([read(book), read("test/book_test.dart"), read(code)]).toEqual([undefined, undefined, mine]);
  expect(JSON.parse(read("intents.lock")).intents).toEqual({});
});

test("two checkouts converge, each in its own encoding, and an edit outlives a deletion", async () => {
  const inUtf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const one = await project({ [book]: inUtf16(BOOK), [shelf]: SHELF });
  const other = checkout({ [book]: BOOK });
  await one.sync();
  await other.sync();
  other.write({ [book]: edited("desk"), [shelf]: `${SHELF}# More.\n` });
  rmSync(one.at(shelf));
  for (const side of [one, other, one]) expect((await side.sync()).exitCode).toBe(0);
  expect(readFileSync(one.at(book))).toEqual(inUtf16(edited("desk")));
  expect(one.read(shelf)).toBe(`${SHELF}# More.\n`);

  rmSync(other.at("lib"), { recursive: true });
  await expect(other.sync()).rejects.toThrow("has no lib/ folder");
  expect(await one.stored(shelf)).toBeDefined();
});

test("a folder stays with its project, and a lost answer is no conflict", async () => {
  const { user, api, write, sync, stored } = await project({ [book]: BOOK });
  const { id } = await user.api.projects.create({ name: "Shop" });
  await sync({ project: "Shop" });
  write({ [book]: edited("desk") });
  server.control.fault = "mute";
  await expect(sync()).rejects.toThrow("Cannot connect");
  server.control.fault = undefined;
  write({ [book]: edited("floor") });
  expect((await sync()).exitCode).toBe(0);
  expect([(await api.get({ project: id, path: book })).yaml, await stored(book)]).toEqual([edited("floor"), undefined]);
});

test("nothing is read or written through a link", async () => {
  const { api, at, sync, stored } = await project({ [book]: BOOK });
  const outside = checkout({ "secret.yaml": intentYaml("Secret") });
  symlinkSync(outside.root, at("lib/linked"));
  symlinkSync(outside.root, at("test"));
  symlinkSync(outside.at("secret.yaml"), at("lib/alias.yaml"));
  for (const path of ["lib/linked/new.yaml", "lib/alias.yaml"]) await api.create({ path, description: "A thing" });
  await api.push({ files: [{ path: "test/a_test.dart", content: "", baseRevision: 0 }] });
  expect((await sync()).output).toContain("lib/linked was skipped: it is a symbolic link");
  expect([readdirSync(outside.root), outside.read("secret.yaml")]).toEqual([["secret.yaml"], intentYaml("Secret")]);
  expect(await stored("lib/linked/secret.yaml")).toBeUndefined();
  expect(await stored("lib/alias.yaml")).toContain("A thing");
  await expect(api.push({ files: [{ path: "lib/../a.dart", content: "", baseRevision: 0 }] })).rejects.toThrow(
    "not a path",
  );
});

test("a file that a watcher vouches for is not read, until a look finds that it has changed", async () => {
  const { root, read, write, stored } = await project({ [book]: BOOK, [shelf]: SHELF });
  const sync = await vouchingSync(root);
  expect(read("intents.lock")).toBeUndefined();
  write({ [book]: edited("desk") });
  expect((await sync.plan()).steps).toEqual([]);
  await findUnnoticed(sync.folder, sync.memory, new AbortController().signal);
  await sync.apply(await sync.plan());
  expect(await stored(book)).toBe(edited("desk"));
});

test("an edit that no event told of is not overwritten by a download", async () => {
  const { api, root, read, write } = await project({ [book]: BOOK });
  const sync = await vouchingSync(root);
  write({ [book]: edited("desk") });
  await api.modify({ path: book, yaml: edited("floor") });
  expect((await sync.apply(await sync.plan())).isComplete).toBe(false);
  await sync.apply(await sync.plan());
  expect([read(book), read(`${book}.conflict`)]).toEqual([edited("desk"), edited("floor")]);
});

test("watching survives atomic saves, renames, a branch switch and a server that goes away", async () => {
  const { api, root, at, read, write, sync, stored } = await project({ [book]: BOOK, [code]: "class Book {}\n" });
  await sync();
  const stop = new AbortController();
  const watching = keepInStep(new Sync(new Folder(root), undefined), stop.signal);
  onTestFinished(() => (stop.abort(), watching));
  const soon = (get: () => unknown) => expect.poll(get, { timeout: 20_000 });
  const paths = async () => (await api.list({})).intents.map(({ path, status }) => `${path} ${status}`);

  for (const word of ["desk", "floor"]) {
    write({ [`${book}.tmp`]: edited(word) });
    renameSync(at(`${book}.tmp`), at(book));
    await soon(() => stored(book)).toBe(edited(word));
  }
  const { yaml } = await api.modify({ path: book, changes: "Add a field isbn" });
  await soon(() => read(book)).toBe(yaml);

  mkdirSync(at("lib/stock"));
  for (const path of [book, code]) renameSync(at(path), at(path.replace("lib", "lib/stock")));
  await soon(paths).toEqual(["lib/stock/book.intent.yaml intent_changed"]);

  for (const path of ["lib", "intents.lock"]) renameSync(at(path), at(`.${path}`));
  write({ [shelf]: SHELF });
  await soon(paths).toEqual([`${shelf} not_generated`]);
  rmSync(at("lib"), { recursive: true });
  for (const path of ["lib", "intents.lock"]) renameSync(at(`.${path}`), at(path));
  await soon(paths).toEqual(["lib/stock/book.intent.yaml intent_changed"]);

  server.control.fault = "down";
  write({ [shelf]: SHELF });
  await soon(() => printed.join()).toContain("Trying again");
  server.control.fault = undefined;
  await soon(() => stored(shelf)).toBe(SHELF);
  expect(readdirSync(at("lib"), { recursive: true }).filter((name) => String(name).includes("conflict"))).toEqual([]);
});
