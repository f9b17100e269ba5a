import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import path from "node:path";
import { serveOnLoopback } from "../support/loopback";
import { expect, test } from "./fixtures";

/** Every scenario not listed here has to pass. docs/mcp.md gives the same reasons. */
const NOT_APPLICABLE: [scenario: RegExp, reason: string][] = [
  [/^(tools-call-|prompts-get-|resources-(read|templates-read)|json-schema-2020-12)/, "needs the suite's fixtures"],
  [/^(elicitation-|input-required-result-|http-custom-header-server-validation)/, "needs the suite's fixtures"],
  [/^(completion-complete|resources-(un)?subscribe|tasks-)/, "tests a capability that is not offered"],
];

const MUST_RUN = {
  "2025-11-25": [
    "server-initialize",
    "ping",
    "logging-set-level",
    "tools-list",
    "resources-list",
    "prompts-list",
    "dns-rebinding-protection",
  ],
  "2026-07-28": [
    "server-stateless",
    "caching",
    "http-header-validation",
    "sep-2164-resource-not-found",
    "tools-list",
    "resources-list",
    "prompts-list",
    "dns-rebinding-protection",
  ],
};

for (const [revision, mustRun] of Object.entries(MUST_RUN)) {
  test(`the official conformance suite passes for ${revision}`, async ({ api, baseURL }, testInfo) => {
    const { secret } = await api.account.createToken({ name: "Conformance" });
    // The runner cannot send a token, so this adds one.
    const proxy = await serveOnLoopback((request, response) => {
      const headers = { ...request.headers, authorization: `Bearer ${secret}` };
      const upstream = httpRequest(baseURL + request.url, { method: request.method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(upstream.on("error", () => response.destroy()));
    });
    const results = testInfo.outputPath();
    const args = ["server", "--url", `http://${proxy.host}/mcp`, "--requirements", revision, "--output-dir", results];
    // It exits 1 for the scenarios that cannot apply, so its results are judged below.
    await new Promise((resolve) => execFile("node_modules/.bin/conformance", args, { maxBuffer: Infinity }, resolve));
    await proxy.close();

    const checks = readdirSync(results).flatMap((folder) => {
      const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, "");
      return JSON.parse(readFileSync(path.join(results, folder, "checks.json"), "utf8")).map((check) => ({
        ...check,
        scenario,
      }));
    });
    const passed = checks.filter(({ status }) => status === "SUCCESS").map(({ scenario }) => scenario);
    expect(passed).toEqual(expect.arrayContaining(mustRun));
    const failed = checks.filter(
      ({ status, scenario }) => status === "FAILURE" && !NOT_APPLICABLE.some(([pattern]) => pattern.test(scenario)),
    );
    const lacksFixture = ({ errorMessage }) =>
      errorMessage.startsWith("Not testable: server does not list the diagnostic tool");
    expect(
      failed.filter((check) => !lacksFixture(check)).map(({ id, errorMessage }) => `${id}: ${errorMessage}`),
    ).toEqual([]);
  });
}
