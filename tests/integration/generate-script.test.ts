// `launchloom generate` runs from a bundle of its own, which requires packages that the source imports.
import { expect, onTestFinished, test, vi } from "vitest";
import { serveOnLoopback } from "../support/loopback";
import { startMockModel } from "../support/mock-model";
import { crud, object, openapi, ORCHARD, text } from "../support/openapi";
import { workspace } from "../support/output-folder";
import { LAUNCHER, launchloom, spawnNode } from "../support/server";

test.each(["openai-compatible", "anthropic", "openrouter"] as const)(
  "it fetches a URL, and takes advice from %s",
  async (provider) => {
    const { at, read } = workspace();
    const server = await serveOnLoopback((_, response) => response.end(JSON.stringify(ORCHARD)));
    onTestFinished(server.close);
    await startMockModel([{ json: { resources: { trees: { label: "Saplings" } } } }], { provider });
    expect(await launchloom(["generate", server.url, "--out", at("out"), "--advise"])).toMatchObject({ code: 0 });
    expect(read("out/react/src/navigation.ts")).toContain("Saplings");
  },
);

test("it watches, and merges into a file that has been reformatted", async () => {
  const { at, read, write, edit } = workspace();
  const page = "out/react/src/pages/trees-create.tsx";
  const save = (last: string) =>
    write("api.json", JSON.stringify(openapi(crud("/trees", object({ name: text, [last]: text })))));
  save("height");
  const { child, output } = spawnNode([LAUNCHER, "generate", at("api.json"), "--out", at("out"), "--watch"], {});
  onTestFinished(() => void child.kill());
  await vi.waitFor(() => expect(output.stdout + output.stderr).toContain("Watching"), 30_000);
  edit(page, (code) => `// mine\n${code.replace(/^ +/gm, "")}`);
  save("girth");
  await vi.waitFor(() => expect(read(page)).toMatch(/^\/\/ mine[^]*girth/), 30_000);
});
