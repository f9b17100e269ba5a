import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { format } from "oxfmt";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { crud, object, openapi, text } from "@/tests/support/openapi";
import { workspace } from "@/tests/support/output-folder";

const crash = vi.hoisted(() => ({ afterSteps: Infinity }));
const meanwhile = vi.hoisted(() => ({ act: () => {} }));

vi.mock("./plan", async (original) => {
  const plan = await original<typeof import("./plan")>();
  const planChanges: typeof plan.planChanges = (...given) => plan.planChanges(...given).finally(meanwhile.act);
  return { ...plan, planChanges };
});

/** From the chosen step on, nothing more reaches the disk, not even a clean-up: as when the process is killed. */
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const mortal =
    (step: (...given: never[]) => void) =>
    (...given: never[]) => {
      if (crash.afterSteps-- <= 0) throw new Error("Killed");
      step(...given);
    };
  return { ...fs, renameSync: mortal(fs.renameSync), rmSync: mortal(fs.rmSync) };
});

const PAGE = "out/react/src/pages/trees-create.tsx";
const FARM_PAGE = "out/react/src/pages/farms-list.tsx";
const trees = (last: string) => crud("/trees", object({ id: text, name: text, kind: text, [last]: text }));
const FIRST = openapi({ ...trees("height"), ...crud("/farms", object({ id: text, name: text })) });
const SECOND = openapi(trees("girth"));
const THIRD = openapi(trees("age"));

const addComment = (code: string) => `// mine\n${code}`;
const relabel = (code: string) => code.replace('label="Height"', 'label="How tall"');

test("untouched files are updated or removed, edits are merged, and the user's own files are left alone", async () => {
  const { run, at, read, write, edit } = workspace();
  await run(FIRST);
  write("out/react/src/pages/mine.tsx", "mine");
  for (const file of [PAGE, FARM_PAGE]) edit(file, addComment);
  chmodSync(at(PAGE), 0o640);
  expect(await run(FIRST, { check: true })).toMatchObject({ exitCode: 0 });

  expect(await run(SECOND)).toMatchObject({
    exitCode: 0,
    output: expect.stringMatching(/kept +react.src.pages.farms-list[^]*merge +react.src.pages.trees-create/),
  });
  expect(read(PAGE)).toMatch(/^\/\/ mine[^]*girth/);
  expect(statSync(at(PAGE)).mode & 0o777).toBe(0o640);
  expect([read(FARM_PAGE).slice(0, 7), read("out/react/src/pages/mine.tsx")]).toEqual(["// mine", "mine"]);
  expect(existsSync(at("out/react/src/pages/farms-edit.tsx"))).toBe(false);
  await run(THIRD);
  expect(read(PAGE)).toMatch(/^\/\/ mine[^]*"age"/);
});

test("a file that was kept for its edits is reported once, and merges again when its resource comes back", async () => {
  const { run, at, read, edit } = workspace();
  await run(FIRST);
  edit(FARM_PAGE, addComment);
  await run(SECOND);
  expect(await run(SECOND, { check: true })).toEqual({ exitCode: 0, output: expect.not.stringContaining("farms") });
  await run(THIRD);
  const back = openapi({ ...trees("age"), ...crud("/farms", object({ id: text, name: text, county: text })) });
  expect([(await run(back)).exitCode, read(FARM_PAGE)]).toEqual([0, expect.stringMatching(/^\/\/ mine[^]*county/)]);
  expect(existsSync(at("out/.launchloom/kept.json"))).toBe(false);
});

test.each([
  ["updated", PAGE],
  ["removed", FARM_PAGE],
])("an edit saved during a run, to a file that was to be %s, stops the run", async (_fate, file) => {
  const { run, read, edit } = workspace();
  await run(FIRST);
  meanwhile.act = () => edit(file, addComment);
  onTestFinished(() => void (meanwhile.act = () => {}));
  await expect(run(SECOND)).rejects.toThrow("was changed during this run");
  expect([read(file).slice(0, 7), read(PAGE)]).toEqual(["// mine", expect.stringContaining("height")]);
});

describe("a conflict", () => {
  async function inConflict() {
    const space = workspace();
    await space.run(FIRST);
    space.edit(PAGE, relabel);
    const theirs = space.read(PAGE);
    expect(await space.run(SECOND)).toMatchObject({
      exitCode: 1,
      output: expect.stringContaining("trees-create.tsx.new"),
    });
    return { ...space, theirs };
  }

  test("keeps theirs, puts ours beside it, and lasts until ours is deleted", async () => {
    const { run, at, read, theirs } = await inConflict();
    expect([read(PAGE), read(`${PAGE}.new`)]).toEqual([theirs, expect.stringContaining("girth")]);
    expect([(await run(SECOND)).exitCode, (await run(SECOND, { check: true })).exitCode]).toEqual([1, 1]);
    expect([(await run(THIRD)).exitCode, read(`${PAGE}.new`)]).toEqual([1, expect.stringContaining('"age"')]);
    rmSync(at(`${PAGE}.new`));
    expect([(await run(THIRD)).exitCode, read(PAGE)]).toEqual([0, theirs]);
    expect(existsSync(at("out/.launchloom/conflicts.json"))).toBe(false);
  });

  test.each([
    ["takes ours", ({ at }) => cpSync(at(`${PAGE}.new`), at(PAGE))],
    ["moves ours into place", ({ at }) => renameSync(at(`${PAGE}.new`), at(PAGE))],
    ["takes the edit back", ({ edit }) => edit(PAGE, (code) => code.replace("How tall", "Height"))],
  ])("ends when the user %s", async (_how, settle) => {
    const space = await inConflict();
    settle(space);
    expect((await space.run(SECOND)).exitCode).toBe(0);
    expect([space.read(PAGE), existsSync(space.at(`${PAGE}.new`))]).toEqual([expect.stringContaining("girth"), false]);
  });

  test("never writes over a .new file that was edited", async () => {
    const { run, read, edit } = await inConflict();
    edit(`${PAGE}.new`, addComment);
    await run(THIRD);
    expect([read(`${PAGE}.new`), read(`${PAGE}.new2`)]).toEqual([
      expect.stringMatching(/^\/\/ mine/),
      expect.stringContaining('"age"'),
    ]);
  });

  test("is what a file or a link of the user's gets when we want its name", async () => {
    const { run, at, read, write } = workspace();
    await run(SECOND);
    write(FARM_PAGE, "mine");
    write("elsewhere.tsx", "linked");
    rmSync(at(PAGE));
    symlinkSync(at("elsewhere.tsx"), at(PAGE));
    expect((await run(FIRST)).output).toMatch(/2 conflicts/);
    expect([read(FARM_PAGE), read(PAGE)]).toEqual(["mine", "linked"]);
  });

  test("is what edits get that merge line by line into code that does not parse", async () => {
    const { run, edit } = workspace();
    await run(FIRST);
    edit(PAGE, (code) => `import { NumberField } from "../components/form";\n\n${code}`);
    const numbered = openapi(crud("/trees", object({ id: text, name: text, kind: text, height: { type: "integer" } })));
    expect((await run(numbered)).output).toMatch(/conflict +react.src.pages.trees-create/);
  });

  test("is the worst that comes of losing the merge base", async () => {
    const { run, read, write, edit } = workspace();
    await run(FIRST);
    edit(PAGE, addComment);
    write("out/.launchloom/merge-base.br", "damaged");
    expect((await run(SECOND)).output).toMatch(/no base to merge from[^]*1 conflict/);
    expect(read(PAGE)).toMatch(/^\/\/ mine[^]*height/);
  });
});

test("a colleague merges in a Git clone with Windows line ends, and keeps them", async () => {
  const { run, at, read, edit } = workspace();
  const git = (...args: string[]) =>
    execFileSync(
      "git",
      ["-c", "user.name=Test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=false", ...args],
      { cwd: at("out"), stdio: "pipe" },
    ).toString();
  await run(FIRST);
  edit(PAGE, addComment);
  for (const step of [
    ["init"],
    ["add", "."],
    ["commit", "-m", "App"],
    ["clone", "-c", "core.autocrlf=true", ".", at("clone")],
  ])
    git(...step);

  expect((await run(FIRST, { out: at("clone") })).output).toContain("is up to date");
  expect(git("-C", at("clone"), "status", "--porcelain")).toBe("");
  expect((await run(SECOND, { out: at("clone") })).exitCode).toBe(0);
  expect(read(PAGE.replace("out", "clone"))).toMatch(/^\/\/ mine\r\n[^]*girth/);
  for (const file of ["src/pages/trees-create.tsx", "src/routes.ts"])
    expect(read(`clone/react/${file}`)).not.toMatch(/[^\r]\n/);
});

test("a formatter's work is no conflict, and hides neither an edit nor a collision", async () => {
  const { run, at, read, write, edit, contents } = workspace();
  const LIST = "out/react/src/pages/trees-list.tsx";
  await run(FIRST);
  edit(LIST, addComment);
  edit(PAGE, relabel);
  for (const file of Object.keys(contents("out")).filter((name) =>
    /\.json$|(pages|api)\/|(routes|navigation)\.ts$/.test(name),
  ))
    write(
      `out/${file}`,
      (await format(file, read(`out/${file}`), { printWidth: 80, singleQuote: true, semi: false, useTabs: true })).code,
    );
  expect((await run(FIRST, { check: true })).exitCode).toBe(0);

  expect((await run(SECOND)).output.match(/^conflict +[^:]+/gm)).toEqual([
    "conflict  react/src/pages/trees-create.tsx",
  ]);
  expect(read(LIST)).toMatch(/^\/\/ mine[^]*\t\{ label: 'Girth'/);
  expect(existsSync(at(FARM_PAGE))).toBe(false);
});

test("a manifest that a Git merge has damaged is made good", async () => {
  const { run, read, edit } = workspace();
  await run(FIRST);
  edit(PAGE, addComment);
  edit("out/manifest.json", (json) => `<<<<<<< HEAD\n${json}`);
  expect((await run(FIRST)).exitCode).toBe(0);
  expect([(await run(SECOND)).exitCode, read(PAGE)]).toEqual([0, expect.stringMatching(/^\/\/ mine[^]*girth/)]);
});

test.each([
  ["a new folder", undefined],
  ["an edited folder", FIRST],
])(
  "a run into %s can die at any step, and the next, on yet another API, ends as if it had not",
  async (_kind, earlier) => {
    const { run, at, edit, contents } = workspace();
    const outcome = (inner: string) => ({ ...contents(inner), "protocol-log.json": "" });
    mkdirSync(at("out"));
    if (earlier) {
      await run(earlier);
      edit(PAGE, addComment);
    }
    cpSync(at("out"), at("expected"), { recursive: true });
    await run(THIRD, { out: at("expected") });

    let steps = 0;
    for (let hasDied = true; hasDied; steps += earlier ? 2 : 1) {
      const out = `died-${steps}`;
      cpSync(at("out"), at(out), { recursive: true });
      crash.afterSteps = steps;
      hasDied = await run(SECOND, { out: at(out) }).then(
        () => false,
        () => true,
      );
      crash.afterSteps = Infinity;
      expect((await run(THIRD, { out: at(out) })).exitCode).toBe(0);
      expect(outcome(out), `after ${steps} steps`).toEqual(outcome("expected"));
    }
    expect(steps).toBeGreaterThan(5);
  },
);

test("a folder that another process is writing into is left to it", async () => {
  const { run, at, read } = workspace();
  await run(FIRST);
  mkdirSync(at(`out/.launchloom/staging-${process.ppid}-x`));
  await expect(run(SECOND)).rejects.toThrow(/Another run/);
  expect(read(PAGE)).toContain("height");
});
