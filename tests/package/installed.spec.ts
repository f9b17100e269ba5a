import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { temporaryFolder } from "../support/folders";
import { connectMcp } from "../support/mcp";
import { launchloom, startServer } from "../support/server";
import { REFERENCE, takeWholePath } from "../support/whole-path";

const DOCUMENT = path.resolve("public/examples/openapi.yaml");

// What npm and the bootstrap pass down would point the installed copy back at this checkout.
const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|LAUNCHLOOM_ROOT)/.test(name),
  ),
);
const npm = (cwd: string, ...args: string[]) =>
  promisify(execFile)("npm", args, { cwd, env: cleanEnv, maxBuffer: Infinity });

let folder: string;
let launcher: string;

test.beforeAll(async () => {
  test.setTimeout(900_000);
  folder = temporaryFolder();
  await npm(process.cwd(), "pack", "--pack-destination", folder);
  const [tarball] = readdirSync(folder);
  const empty = path.join(folder, "empty");
  mkdirSync(empty);
  writeFileSync(path.join(empty, "package.json"), "{}");
  await npm(empty, "install", "--no-audit", "--prefer-offline", path.join(folder, tarball));
  launcher = path.join(empty, "node_modules", ".bin", "launchloom");
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("installed, it generates an app that installs and builds by itself", async () => {
  const out = path.join(folder, "generated");
  const { code, stderr } = await launchloom(["generate", DOCUMENT, "--out", out], { launcher, cwd: folder });
  expect(code, stderr).toBe(0);
  const project = path.join(out, "react");
  await npm(project, "install", "--no-audit", "--prefer-offline");
  await npm(project, "run", "build");
  expect(existsSync(path.join(project, "dist", "index.html"))).toBe(true);
});

test("installed, it starts and serves the dashboard, the cards, OAuth and the whole path", async ({ page }) => {
  const dataDir = path.join(folder, "data");
  const server = await startServer(dataDir, { launcher, cwd: folder });
  try {
    await page.goto(server.signInUrl);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("My project");

    const { stdout } = await launchloom(["token", "create", "--email", "a@example.test", "--data-dir", dataDir], {
      launcher,
      cwd: folder,
    });
    const mcp = await connectMcp(`${server.url}/mcp`, stdout.trim());
    const inputs = {
      reference: REFERENCE,
      openapi: readFileSync(DOCUMENT, "utf8"),
      brief: readFileSync("public/examples/brief.txt", "utf8"),
    };
    const { ad } = await takeWholePath(mcp, inputs);
    expect((await sharp(ad).metadata()).width).toBeGreaterThanOrEqual(1080);
    expect((await mcp.client.readResource({ uri: "ui://launchloom/copy" })).contents[0].text).toMatch(
      /^<!doctype html>/i,
    );

    const registration = await page.request.post(`${server.url}/oauth/register`, {
      data: { redirect_uris: ["http://localhost/callback"] },
    });
    expect(registration.status()).toBe(201);
  } finally {
    expect(await server.stop()).toBe(0);
  }
});
