import { call } from "@orpc/server";
import { beforeAll, describe, expect, test } from "vitest";
import { jobs } from "@/lib/jobs";
import { startWorker } from "@/lib/platform/queue/worker";
import { handleRpc } from "@/lib/surfaces/dashboard/rpc";
import { handleMcp } from "@/lib/surfaces/mcp/handler";
import { plainInputSchema } from "@/lib/surfaces/mcp/plain-schema";
import { operations, type Operation } from "@/lib/surfaces/operations";
import { createObjects } from "../support/owned-objects";
import { bearer, cookieOf, requestTo, rest } from "../support/surfaces";
import { failureOf, newUser } from "../support/users";

// These mean something only inside the project or the object that another field names.
const LOCAL_IDS = ["entryId", "proposalId"];

let theirs: Record<string, unknown>;
let strangers: Record<string, unknown>;
let as: Record<"stranger" | "viewer" | "readOnlyToken" | "ownersToken", Record<string, string>>;

beforeAll(async () => {
  await startWorker(jobs);
  const [owner, viewer, stranger] = await Promise.all([newUser(), newUser(), newUser()]);
  [theirs, strangers] = await Promise.all([createObjects(owner), createObjects(stranger)]);
  await viewer.join(String(theirs.project), "viewer");
  as = {
    stranger: await cookieOf(stranger.userId),
    viewer: await cookieOf(viewer.userId),
    readOnlyToken: bearer(await owner.token(true)),
    ownersToken: bearer(await owner.token()),
  };
});

const post = (path: string, headers: object, body: object) =>
  requestTo(path, {
    method: "POST",
    headers: { accept: "application/json, text/event-stream", ...headers },
    body: JSON.stringify(body),
  });

/** Each surface calls an operation its own way, and gives "OK" or the error's code. */
const SURFACES = {
  async dashboard({ path }: Operation, headers, input) {
    const response = await handleRpc(post(`/api/rpc/${path.join("/")}`, headers, { json: input }));
    const body = await response.json();
    return response.ok ? "OK" : (body.json ?? body.error).code;
  },
  async rest({ route }: Operation, headers, input) {
    const path = route.path.replace(/\{\+?(\w+)\}/g, (_match, name) => encodeURIComponent(input[name]));
    const isRead = route.method === "GET";
    const query = isRead ? `?${new URLSearchParams(input)}` : "";
    const { status, body } = await rest(route.method, path + query, headers, isRead ? undefined : input);
    return status < 300 ? "OK" : body.error.code;
  },
  async mcp({ meta }: Operation, headers, input) {
    const params = { name: meta.tool.name, arguments: input };
    const response = await handleMcp(post("/mcp", headers, { jsonrpc: "2.0", id: 1, method: "tools/call", params }));
    const message = JSON.parse((await response.text()).replace(/^[^]*?^data: /m, ""));
    if (!message.result) return message.error.code;
    if (!message.result.isError) return "OK";
    const { error } = JSON.parse(message.result.content[0].text);
    return error.code ?? error;
  },
};

function sampleOf(schema) {
  if (schema.enum) return schema.enum[0];
  if (schema.type === "array") return [sampleOf(schema.items)];
  if (schema.type !== "object") return { string: "x", boolean: true }[schema.type] ?? schema.minimum ?? 1;
  return Object.fromEntries((schema.required ?? []).map((name) => [name, sampleOf(schema.properties[name])]));
}

describe.each(operations.map((operation) => [operation.path.join("."), operation] as const))(
  "%s",
  (_name, operation) => {
    const { meta, route } = operation;
    const schema = plainInputSchema(operation.input);
    const fields = Object.keys(schema.properties ?? {});
    const idFields = fields.filter((field) => /Ids?$/.test(field) && !LOCAL_IDS.includes(field));
    const target = meta.objectField ?? (fields.includes("project") ? "project" : idFields[0]);
    const surfaces = Object.entries(SURFACES).filter(
      ([name]) => name === "dashboard" || (name === "rest" ? !meta.browserOnly : meta.tool),
    );

    const inputFrom = (objects) => ({
      ...sampleOf(schema),
      ...Object.fromEntries(
        fields
          .filter((field) => field === target || (idFields.includes(field) && schema.required?.includes(field)))
          .map((field) => [field, objects[field]]),
      ),
    });

    async function expectEverywhere(headers, input, code: RegExp) {
      for (const [name, send] of surfaces) expect(await send(operation, headers, input), name).toMatch(code);
    }

    test("is declared soundly", () => {
      for (const field of [target ?? "project", ...idFields])
        expect(theirs, "tests/support/owned-objects.ts").toHaveProperty(field);
      if (route.method === "GET") expect(meta.scope).toBe("read");
      if (["PUT", "PATCH", "DELETE"].includes(route.method)) expect(meta.scope).toBe("write");
      if (meta.browserOnly) expect(meta.tool).toBeUndefined();
      else expect(route).toMatchObject({ method: expect.any(String), path: expect.any(String) });
    });

    test("refuses a caller with no credentials", async () => {
      for (const headers of [{}, bearer("lloom_unknown")])
        await expectEverywhere(headers, inputFrom(theirs), /^UNAUTHORIZED$/);
      expect((await failureOf(call(operation.procedure, inputFrom(theirs), { context: {} }))).code).toBe(
        "UNAUTHORIZED",
      );
    });

    if (target) {
      test("hides another user's objects", async () => {
        await expectEverywhere(as.stranger, inputFrom(theirs), /NOT_FOUND$/);
        for (const field of idFields.filter((other) => other !== target)) {
          const input = { ...inputFrom(strangers), [field]: theirs[field] };
          await expectEverywhere(as.stranger, input, /^NOT_FOUND$/);
        }
      });
    }

    if (meta.role && meta.scope === "write") {
      test("refuses a viewer", () => expectEverywhere(as.viewer, inputFrom(theirs), /^FORBIDDEN$/));
    } else if (meta.role) {
      // Some want more than the sample input gives them, but none may turn a member away.
      test("lets a viewer in", () =>
        expectEverywhere(as.viewer, inputFrom(theirs), /^(OK|VALIDATION_ERROR|CONFLICT)$/));
    }

    if (meta.browserOnly) {
      test("refuses any token", () => expectEverywhere(as.ownersToken, inputFrom(theirs), /^FORBIDDEN$/));
    } else if (meta.scope === "write") {
      test("refuses a read-only token", () =>
        expectEverywhere(as.readOnlyToken, inputFrom(theirs), /^INSUFFICIENT_SCOPE$/));
    }
  },
);
