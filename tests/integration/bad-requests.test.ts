import { beforeAll, expect, test, vi } from "vitest";
import { db } from "@/lib/platform/database";
import { LARGEST_BODY_BYTES } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { handleMcp } from "@/lib/surfaces/mcp/handler";
import { bearer, mcpInProcess, requestTo, rest } from "../support/surfaces";
import { newUser } from "../support/users";

let token: string;

beforeAll(async () => {
  token = await (await newUser()).token();
});

const contractError = (code: string) => ({
  type: "error",
  error: expect.objectContaining({
    code,
    message: expect.any(String),
    suggestions: expect.arrayContaining([expect.any(String)]),
  }),
});

const UNKNOWN_ID = "00000000-0000-4000-8000-000000000000";

test.each([
  ["malformed JSON", "POST", "/projects", '{"name": ', 400, "MALFORMED_JSON"],
  ["a list for a body", "POST", "/projects", "[]", 400, "VALIDATION_ERROR"],
  ["no body", "POST", "/projects", undefined, 400, "VALIDATION_ERROR"],
  ["a field of the wrong type", "POST", "/projects", { name: {} }, 400, "VALIDATION_ERROR"],
  [
    "endless nesting",
    "POST",
    "/projects",
    `{"name":${"[".repeat(50_000)}${"]".repeat(50_000)}}`,
    400,
    "VALIDATION_ERROR",
  ],
  ["an oversized body", "POST", "/projects", " ".repeat(LARGEST_BODY_BYTES + 1), 413, "PAYLOAD_TOO_LARGE"],
  ["a NUL in a project's name", "GET", "/project?project=a%00b", undefined, 400, "VALIDATION_ERROR"],
  ["an unknown project", "GET", "/project?project=Nowhere", undefined, 404, "NOT_FOUND"],
  ["an unknown id", "GET", `/factory/runs/${UNKNOWN_ID}`, undefined, 404, "NOT_FOUND"],
  ["an id of the wrong shape", "GET", "/factory/runs/17", undefined, 404, "NOT_FOUND"],
  ["an unknown route", "GET", "/nothing", undefined, 404, "NOT_FOUND"],
  ["no document", "POST", "/factory/runs", {}, 400, "VALIDATION_ERROR"],
  ["prose for a document", "POST", "/factory/runs", { openapi: "Dear team," }, 400, "INVALID_OPENAPI"],
  ["other JSON for a document", "POST", "/factory/runs", { openapi: '{"name":"x"}' }, 400, "INVALID_OPENAPI"],
  ["an unknown upload", "POST", "/factory/runs", { uploadId: UNKNOWN_ID }, 404, "NOT_FOUND"],
])("%s gets the contract's error, and saves nothing", async (_name, method, path, input, status, code) => {
  const answer = await rest(method, path, bearer(token), input);
  expect({ status: answer.status, body: answer.body }).toEqual({ status, body: contractError(code) });
  expect([await db().project.count(), await db().factoryRun.count(), await db().fileBlob.count()]).toEqual([1, 0, 0]);
});

test("a write takes `project` from the query too", async () => {
  const { status, body } = await rest("PATCH", "/project?project=Nowhere", bearer(token), { name: "Renamed" });
  expect([status, body.error.code]).toEqual([404, "NOT_FOUND"]);
});

test("a failed tool call has the same error as its text", async () => {
  const { attempt } = await mcpInProcess(token);
  expect(await attempt("create_project", {})).toEqual({
    isError: true,
    body: (await rest("POST", "/projects", bearer(token), {})).body,
    structured: undefined,
  });
  expect((await attempt("get_factory_run", { runId: "nothing" })).body).toEqual(contractError("NOT_FOUND"));
  await expect(attempt("no_such_tool")).rejects.toMatchObject({ code: -32_602 });
});

test("malformed JSON-RPC gets a parse error that carries the contract's", async () => {
  const response = await handleMcp(requestTo("/mcp", { method: "POST", headers: bearer(token), body: "{" }));
  expect(response.status).toBe(400);
  expect(await response.json()).toMatchObject({ error: { code: -32_700, data: contractError("MALFORMED_JSON") } });
});

test("an unexpected exception is logged under the request's id, and withheld from the caller", async () => {
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const response = await route(() => Promise.reject(new Error("at postgresql://app:hunter2@db")))(requestTo("/"));
  const line = JSON.parse(String(stderr.mock.calls[0][0]));
  stderr.mockRestore();
  const requestId = response.headers.get("x-request-id");
  expect(line).toMatchObject({ level: "error", requestId, err: { message: "at postgresql://app:[secret]@db" } });
  const body = await response.json();
  expect(body).toEqual(contractError("INTERNAL_ERROR"));
  expect(body.error.details).toEqual({ requestId });
  expect(JSON.stringify(body)).not.toContain("postgresql");
});
