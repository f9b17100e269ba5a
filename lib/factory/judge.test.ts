import { describe, expect, test } from "vitest";
import { crud, fileOf, object, openapi, pageOf, text, TREE } from "@/tests/support/openapi";
import type { UiModel } from "./model/schema";
import { RULES_CREATOR, type Creator } from "./protocol/creator";
import type { OutputFiles } from "./protocol/manifest";
import type { ProtocolOptions } from "./protocol/rounds";
import { runFactory, type FactoryResult } from "./protocol/run-factory";

// The Creators here are the real one with a defect. Like it they are deterministic, so only new orders can cure them.

const FARM = object({ id: text, name: { ...text, description: "Its {trade} name" } });
const document = fileOf(openapi({ ...crud("/trees", TREE), ...crud("/farms", FARM) }));
const FARM_FORM = "react/src/pages/farms-create.tsx";
const sound = await runFactory({ document });

function planning(spoil: (model: UiModel, overrides: Parameters<Creator["plan"]>[0]["overrides"]) => void): Creator {
  return {
    ...RULES_CREATOR,
    plan(inputs, notes) {
      const model = RULES_CREATOR.plan(inputs, notes);
      spoil(model, inputs.overrides);
      return model;
    },
  };
}

function writing(spoil: (content: string, path: string) => string): Creator {
  return {
    ...RULES_CREATOR,
    write: async (...given) =>
      (await RULES_CREATOR.write(...given)).map((file) =>
        typeof file.content === "string" ? { ...file, content: spoil(file.content, file.path) } : file,
      ),
  };
}

const course = ({ log }: FactoryResult) =>
  log.stages.map(({ stage, status }) => stage + (status === "error" ? "!" : "")).join(" ");
const rulings = ({ log }: FactoryResult) =>
  log.stages.filter(({ stage }) => stage === "6").map((entry) => [...entry.warnings, ...entry.errors].join(" "));
const differing = (files: OutputFiles) =>
  [...files]
    .filter(([path, content]) => path.startsWith("react/") && String(sound.files.get(path)) !== String(content))
    .map(([path]) => path);

describe("a conceptual fault", () => {
  test("goes back to stage 2 with the Validator's amendment, which cures it", async () => {
    const creator = planning((model, { resources }) => {
      const { layout, responsive } = pageOf(model, "list", "farms");
      if (!resources.trees?.layout) Object.assign(pageOf(model, "list", "trees"), { layout, responsive });
    });
    const result = await runFactory({ document }, { creator });
    expect([result.status, course(result)]).toEqual(["success", "1 2 3! 6 2 3 4 5 6"]);
    expect(rulings(result)[0]).toMatch(/1 conceptual fault \(density\).*resources.trees.layout = "table"/);
    expect(result.log.stages.map((entry) => entry.retry_count)).toEqual([0, 0, 0, 0, 1, 1, 0, 0, 1]);
    expect(differing(result.files)).toEqual([]);
  });

  test("with no amendment costs only its own page, and is escalated with the rest of the app", async () => {
    const creator = planning(({ pages }) => {
      for (const page of pages) if (page.pageId === "farms-edit") page.route = "/Farms//edit/:farmId";
    });
    const result = await runFactory({ document }, { creator });
    expect(result).toMatchObject({
      status: "partial",
      error: { code: "NOT_APPROVED", message: expect.stringMatching(/only without PUT \/farms\/\{id\}\.$/) },
      escalation: { fault: "conceptual", stage: 3, findings: [{ check: "routes", subject: "farms-edit" }] },
    });
    expect(result.model?.pages.map(({ pageId }) => pageId)).toContain("farms-detail");
    expect(result.files.has("react/src/pages/farms-edit.tsx")).toBe(false);
  });

  test("that outlasts two re-runs stops the dependent stages and is escalated with the plan", async () => {
    const creator = planning(({ pages }) => void Object.assign(pages.at(-1) ?? {}, { route: "/Last" }));
    const result = await runFactory({ document }, { creator });
    expect([result.status, course(result)]).toEqual(["failed", "1 2 3! 6 2 3! 6 2 3! 6!"]);
    expect(result.error?.message).toMatch(/run again 2 times, which is the limit/);
    expect([...result.files.keys()]).toEqual(["ui-model.json", "protocol-log.json", "manifest.json"]);
  });

  test("is escalated at once when its cure would overrule the user", async () => {
    const creator = planning((model) => void (pageOf(model, "edit", "farms").form.call.arguments = []));
    const overrides = { operations: { "PUT /farms/{id}": { role: "update" } } };
    const result = await runFactory({ document, overrides }, { creator });
    expect([result.status, course(result)]).toEqual(["failed", "1 2 3! 6!"]);
    expect(result.error?.message).toContain("overrule operations.PUT /farms/{id}.role in your overrides");
  });

  test("in the model's very shape is escalated, and no figure is read from that model", async () => {
    const result = await runFactory(
      { document },
      { creator: planning((model) => void Object.assign(model, { pages: undefined })) },
    );
    expect(result).toMatchObject({
      status: "failed",
      model: undefined,
      escalation: { findings: [{ check: "schema" }] },
    });
  });
});

describe("a technical fault", () => {
  const unescaping = writing((content, path) =>
    path.endsWith("farms-create.tsx") ? content.replace("{trade}", '"<') : content,
  );

  test("has only the failed file written again, in a way that cures it", async () => {
    const result = await runFactory({ document }, { creator: unescaping });
    expect([result.status, course(result)]).toEqual(["success", "1 2 3 4 5! 6 4 5 6"]);
    expect(rulings(result)[0]).toMatch(/1 technical fault \(syntax\). Stages 4 to 5/);
    expect(differing(result.files)).toEqual([FARM_FORM]);
    expect(result.files.get("react/src/pages/farms-edit.tsx")).toContain("{trade}");
  });

  test("that rewriting does not cure costs its page, and leaves code that passes", async () => {
    const creator = writing((content, path) => (path.endsWith("farms-create.tsx") ? `${content}<` : content));
    const result = await runFactory({ document }, { creator });
    expect([result.status, course(result)]).toEqual(["partial", "1 2 3 4 5! 6 4 5! 6 2 3 4 5 6!"]);
    expect(result.escalation).toMatchObject({ fault: "technical", stage: 5, findings: [{ check: "syntax" }] });
    expect(result.files.has(FARM_FORM)).toBe(false);
  });

  test("in one target does not have the other written again", async () => {
    const written: string[] = [];
    const { write } = writing((content, path) =>
      path.endsWith("pages/farms-create.html") && written.length <= 2 ? `${content}{% if` : content,
    );
    const creator: Creator = { ...RULES_CREATOR, write: (...given) => (written.push(given[0]), write(...given)) };
    const result = await runFactory({ document, targets: ["htmx", "react"] }, { creator });
    expect([result.status, written]).toEqual(["success", ["react", "htmx", "htmx"]]);
    expect(rulings(result)[0]).toContain("only htmx/templates/pages/farms-create.html anew");
  });

  test("outside any page is escalated with the code as it is", async () => {
    const creator = writing((content, path) => (path === "src/navigation.ts" ? `${content}<` : content));
    const result = await runFactory({ document }, { creator });
    expect([result.status, course(result)]).toEqual(["partial", "1 2 3 4 5! 6 4 5! 6!"]);
    expect(differing(result.files)).toEqual(["react/src/navigation.ts"]);
  });
});

describe("a restart", () => {
  const snapshots = new Map<number, OutputFiles | undefined>();
  const onSnapshot: ProtocolOptions["onSnapshot"] = (stage, files) =>
    void snapshots.set(stage, files ?? snapshots.get(stage - 1));
  const unused = () => expect.unreachable("This stage was to come from the snapshot");

  test.each([3, 4, 5] as const)(
    "at stage %i takes the earlier ones from a snapshot and gives the same bytes",
    async (stage) => {
      await runFactory({ document }, { onSnapshot });
      const creator = { plan: unused, write: stage === 5 ? unused : RULES_CREATOR.write };
      const restart = { stage, note: "Why", snapshot: snapshots.get(stage - 1), preserved: new Map() };
      const result = await runFactory({ document }, { creator, restart });
      expect([result.status, course(result)]).toEqual(["success", "1 2 3 4 5 6"]);
      expect(result.files.get("manifest.json")).toBe(sound.files.get("manifest.json"));
    },
  );

  test("checks a preserved file like any other, and never rewrites it", async () => {
    const restart = { stage: 2 as const, note: "Why", preserved: new Map([[FARM_FORM, "<"]]) };
    const result = await runFactory({ document }, { restart });
    expect([result.status, result.files.get(FARM_FORM)]).toEqual(["partial", "<"]);
    expect(result.error?.message).toContain(`${FARM_FORM} is to be preserved`);
  });
});
