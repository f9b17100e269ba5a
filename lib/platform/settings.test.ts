import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("no setting is needed", () => {
  expect(readSettings({})).toMatchObject({ PORT: 3000, HOST: "127.0.0.1", baseUrl: "http://localhost:3000" });
});

test("an empty variable counts as unset, and the specifications' names are aliases", () => {
  const settings = readSettings({ PORT: " ", MCP_PORT: "4100", CLAUDE_MODEL: "m", X_IPE_BASE_URL: "https://a.test/" });
  expect(settings).toMatchObject({ PORT: 4100, LLM_MODEL: "m", baseUrl: "https://a.test" });
  const others = { MCP_CURSOR_SECRET: "s", LAUNCHLOOM_DATA_DIR: "/data" };
  expect(readSettings({ MCP_HOST: "0.0.0.0", ...others })).toMatchObject({ HOST: "0.0.0.0", ...others });
  expect(readSettings({ PORT: "1", MCP_PORT: "2" }).PORT).toBe(1);
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["MCP_PORT", "1.5"],
  ["HOST", "http://localhost"],
  ["LAUNCHLOOM_URL", "example.com"],
  ["LAUNCHLOOM_URL", "https://example.com/app"],
  ["LAUNCHLOOM_ALLOW_HOSTS", "http://intranet"],
  ["LAUNCHLOOM_RATE_LIMIT", "-1"],
  ["DATABASE_URL", "mysql://user:hunter2@db/app"],
  ["DATABASE_POOL_SIZE", "0"],
  ["LLM_BASE_URL", "localhost:11434"],
])("a wrong %s (%s) is named, and its value is not quoted", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`));
  expect(() => readSettings({ [name]: value })).not.toThrow(value.padStart(3));
});

test("half of a pair names the other half", () => {
  expect(() => readSettings({ GOOGLE_CLIENT_ID: "id" })).toThrow("GOOGLE_CLIENT_SECRET must be set");
});

test("allowed hosts may have ports and ranges", () => {
  const { allowHosts } = readSettings({ LAUNCHLOOM_ALLOW_HOSTS: "wiki.internal:8080, 127.0.0.0/8,[::1]" });
  expect(allowHosts).toEqual(["wiki.internal:8080", "127.0.0.0/8", "[::1]"]);
});
