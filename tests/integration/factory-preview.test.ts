import { Script } from "node:vm";
import { Parser } from "htmlparser2";
import { afterEach, expect, test, vi } from "vitest";
import { servePreview } from "@/lib/factory";
import { THREAD_LIMITS } from "@/lib/factory/runs/in-thread";
import { attemptRun } from "@/lib/factory/runs/job";
import { documentWith } from "../support/hostile-text";
import { ORCHARD } from "../support/openapi";
import { failureOf, newUser } from "../support/users";

async function runOf(document: object, limits = THREAD_LIMITS) {
  const { factory } = (await newUser()).api;
  const { runId } = await factory.generate({ openapi: JSON.stringify(document) });
  await attemptRun(runId, new AbortController().signal, limits);
  return factory.get({ runId });
}

const visit = (url: string) => servePreview(new URL(url).pathname.split("/").at(-1) ?? "", new URL(url).searchParams);

test("the preview is one sandboxed page, in which a document's text stays text, and only its own link opens it", async () => {
  const { previewUrl = "", downloadUrl = "" } = await runOf(
    documentWith("</script></style></title><!--<script><img src=x>"),
  );
  const response = await visit(previewUrl);
  expect(response.headers.get("content-security-policy")).toMatch(
    /^sandbox allow-scripts allow-forms;.*connect-src 'none'/,
  );

  const elements: { name: string; text: string }[] = [];
  new Parser({
    onopentag: (name) => void elements.push({ name, text: "" }),
    ontext: (text) => void (elements.length > 0 && (elements.at(-1)!.text += text)),
  }).end(await response.text());
  expect(elements.map(({ name }) => name).join(" ")).toBe(
    "html head meta meta link title style body div script script script",
  );
  const [styles, , , samples, ...scripts] = elements.slice(6).map(({ text }) => text);
  expect(styles).toMatch(/\.bg-primary\b[^]*url\(data:/);
  expect(styles).not.toMatch(/url\((?!"?data:)/);
  expect(JSON.parse(samples).routes.length).toBeGreaterThan(0);
  for (const script of scripts) expect(() => new Script(script)).not.toThrow();

  // A file's link must not turn any stored file into a page that runs scripts.
  const file = new URL(downloadUrl);
  const borrowed = `${file.origin}/api/previews/${file.pathname.split("/")[3]}${file.search}`;
  expect(await failureOf(visit(borrowed))).toMatchObject({ code: "FORBIDDEN" });
});

afterEach(() => vi.unstubAllEnvs());

test("a preview that cannot be built leaves the run whole", async () => {
  vi.stubEnv("ESBUILD_BINARY_PATH", process.execPath);
  // Another limit needs a new thread, which takes the environment as it is now.
  const run = await runOf(ORCHARD, { ...THREAD_LIMITS, memoryMb: 1024 });
  expect(run).toMatchObject({ status: "success", downloadUrl: expect.any(String) });
  expect(run.previewUrl).toBeUndefined();
});
