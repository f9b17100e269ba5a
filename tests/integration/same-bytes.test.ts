import { mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { crud, object, openapi, text } from "../support/openapi";
import { workspace } from "../support/output-folder";
import { launchloom } from "../support/server";

// Turkish changes the case of I in its own way, Swedish sorts Ä after Z, and both write numbers with a comma.
const PLACES = [
  { TZ: "UTC", LC_ALL: "en_US.UTF-8" },
  { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" },
  { TZ: "America/St_Johns", LC_ALL: "sv_SE.UTF-8" },
];
const ITEM = object({
  ID: text,
  Ärende: text,
  zone: text,
  due: { type: "string", format: "date-time", default: "2026-01-01T00:00:00Z" },
  price: { type: "number", maximum: 12_345.5 },
});

test("the command gives the same bytes in any time zone, locale and folder, but for the log's times", async () => {
  const { at, write, contents } = workspace();
  const paths = ["/Items", "/invoices", "/Ärenden", "/zones"].map((path) => crud(path, ITEM));
  const outputs = await Promise.all(
    PLACES.map(async (env, index) => {
      const folder = `place ${index}/${"ü/".repeat(index)}`;
      mkdirSync(at(folder), { recursive: true });
      write(`${folder}api.json`, JSON.stringify(openapi(Object.assign({}, ...paths))));
      const document = index > 0 ? at(`${folder}api.json`) : "api.json";
      const run = await launchloom(["generate", document, "--target", "both", "--out", `app${index}`], {
        env,
        cwd: at(folder),
      });
      expect(run.code, run.stderr).toBe(0);
      const log = readFileSync(at(`${folder}app${index}/protocol-log.json`), "utf8").replace(
        /(timestamp|duration_ms)": .*/g,
        "",
      );
      return { ...contents(`${folder}app${index}`), "protocol-log.json": log };
    }),
  );
  expect(Object.keys(outputs[0])).toContain("htmx/main.py");
  for (const output of outputs.slice(1)) expect(output).toEqual(outputs[0]);
});
