import { execFile } from "node:child_process";
import { chownSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { closedAncestor, databaseAccount } from "../../lib/platform/cluster/account";
import { temporaryFolder } from "../support/folders";
import { connectMcp } from "../support/mcp";
import { launchloom, startServer, type RunOptions } from "../support/server";
import { fetchBytes, REFERENCE, takeWholePath } from "../support/whole-path";

const DOCUMENT = path.resolve("public/examples/openapi.yaml");

// What npm and the bootstrap pass down would point the installed copy back at this checkout.
const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|LAUNCHLOOM_ROOT)/.test(name),
  ),
);
const npm = (cwd: string, ...args: string[]) =>
  promisify(execFile)("npm", args, { cwd, env: cleanEnv, maxBuffer: Infinity });

const SOURCES = {
  async "npm pack"(folder: string) {
    await npm(process.cwd(), "pack", "--pack-destination", folder);
    return path.join(folder, readdirSync(folder)[0]);
  },
  "a git URL": async () => `git+${pathToFileURL(process.cwd())}`,
};

/** The options that run a command as a user other than root, in a home of their own. */
function asOrdinaryUser(folder: string): RunOptions {
  const account = databaseAccount();
  const home = path.join(folder, "home");
  mkdirSync(home);
  chownSync(home, account.uid, account.gid);
  let node = process.execPath;
  if (closedAncestor(path.dirname(node), account)) {
    cpSync(path.resolve(node, "../.."), path.join(folder, "node"), { recursive: true, verbatimSymlinks: true });
    node = path.join(folder, "node", "bin", path.basename(node));
  }
  // A copied Node.js would still look for OpenSSL's settings where it was installed.
  return { as: { ...account, node }, cwd: home, env: { HOME: home, OPENSSL_CONF: "/dev/null" } };
}

for (const [source, locate] of Object.entries(SOURCES)) {
  test.describe(`installed from ${source}`, () => {
    let folder: string;
    let launcher: string;

    test.beforeAll(async () => {
      test.setTimeout(900_000);
      folder = temporaryFolder();
      const specifier = await locate(folder);
      const empty = path.join(folder, "empty");
      mkdirSync(empty);
      writeFileSync(path.join(empty, "package.json"), "{}");
      await npm(empty, "install", "--no-audit", "--prefer-offline", specifier);
      launcher = path.join(empty, "node_modules", ".bin", "launchloom");
    });

    test.afterAll(() => rmSync(folder, { recursive: true }));

    test("it generates both apps, and the React one installs and builds by itself", async () => {
      const out = path.join(folder, "generated");
      const args = ["generate", DOCUMENT, "--out", out, "--target", "both"];
      const { code, stderr } = await launchloom(args, { launcher, cwd: folder });
      expect(code, stderr).toBe(0);
      expect(existsSync(path.join(out, "htmx", "main.py"))).toBe(true);
      const project = path.join(out, "react");
      await npm(project, "install", "--no-audit", "--prefer-offline");
      await npm(project, "run", "build");
      expect(existsSync(path.join(project, "dist", "index.html"))).toBe(true);
    });

    for (const user of ["whoever runs the tests", "an ordinary user"]) {
      test(`as ${user}, it serves the dashboard, the cards, OAuth, intents and the whole path`, async ({ page }) => {
        const switchesUser = user === "an ordinary user";
        test.skip(switchesUser && process.getuid?.() !== 0, "Only root can become another user");
        const options = { launcher, cwd: folder, ...(switchesUser && asOrdinaryUser(folder)) };
        const dataDir = path.join(options.cwd, "data");
        const server = await startServer(dataDir, options);
        try {
          await page.goto(server.signInUrl);
          await expect(page.getByRole("heading", { level: 1 })).toHaveText("My project");

          const token = await launchloom(
            ["token", "create", "--email", "a@example.test", "--data-dir", dataDir],
            options,
          );
          const mcp = await connectMcp(`${server.url}/mcp`, token.stdout.trim());
          const { ad, run } = await takeWholePath(mcp, {
            reference: REFERENCE,
            openapi: readFileSync(DOCUMENT, "utf8"),
            brief: readFileSync("public/examples/brief.txt", "utf8"),
          });
          expect((await sharp(ad).metadata()).width).toBeGreaterThanOrEqual(1080);
          expect(String(await fetchBytes(run.previewUrl))).toMatch(/^<!doctype html>/i);
          const { contents } = await mcp.client.readResource({ uri: "ui://launchloom/copy" });
          expect(contents[0].text).toMatch(/^<!doctype html>/i);

          const intent = await mcp.tool("create_intent", { description: "A type called Plant with a name" });
          const code = "class Plant { final String name; final int height; }";
          const updated = await mcp.tool("update_intent_from_implementation", { path: intent.path, code });
          expect(updated.yaml).toContain("height");

          const data = { redirect_uris: ["http://localhost/callback"] };
          expect((await page.request.post(`${server.url}/oauth/register`, { data })).status()).toBe(201);
        } finally {
          expect(await server.stop()).toBe(0);
        }
      });
    }
  });
}
