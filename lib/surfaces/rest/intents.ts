import { unescape } from "node:querystring";
import { createRouterClient } from "@orpc/server";
import { callContextOf } from "@/lib/auth/credentials";
import { decodeExactly, LARGEST_FILE_BYTES } from "@/lib/intents/core";
import { AppError } from "@/lib/platform/errors";
import { readBody, readJsonBody } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { unauthorized } from "@/lib/platform/operation";
import { router } from "@/lib/router";
import { type IntentsApi, readIntentResource, type Representation, YAML_TYPE } from "./intents-resources";

const PREFIX = "/api/intents";
const NO_STORE = { "cache-control": "no-store" };

function respond({ text, mediaType, version }: Representation): Response {
  const headers = new Headers({
    ...NO_STORE,
    "content-type": `${mediaType}; charset=utf-8`,
    "x-content-type-options": "nosniff",
  });
  if (version !== undefined) headers.set("etag", `"${version}"`);
  // As bytes, since a text body may lose its byte-order mark on the way.
  return new Response(Buffer.from(text), { headers });
}

function baseVersionOf({ headers }: Request): number | undefined {
  const tag = headers.get("if-match");
  if (tag === null || tag === "*") return undefined;
  const version = /^(?:W\/)?"?(\d{1,9})"?$/.exec(tag)?.[1];
  if (version) return Number(version);
  throw new AppError("VALIDATION_ERROR", "If-Match is not the ETag of an intent.", {
    suggestions: ["Send the ETag that GET gave."],
  });
}

const linkTo = (path: string) => path.split("/").map(encodeURIComponent).join("/");

async function answer(api: IntentsApi, request: Request): Promise<Response> {
  const url = new URL(request.url);
  const project = url.searchParams.get("project") ?? undefined;
  const path = unescape(url.pathname.slice(PREFIX.length + 1));
  const { method } = request;
  // A path that tries to leave lib/ is a 400, from the operations.
  const isPlainName = /^[\w-]+([./][\w-]+)*$/.test(path) && !/\.(ya?ml|dart)(\/(implementation|prompts))?$/i.test(path);
  if (isPlainName) {
    throw new AppError("NOT_FOUND", `There is no intent at ${path}.`, {
      suggestions: [`GET ${PREFIX} lists the paths.`],
    });
  }
  if (method === "GET" || method === "HEAD") return respond(await readIntentResource(api, project, path));
  if (method === "POST" && path === "") {
    // Dart and Python clients send null for an optional field that they leave out.
    const given = Object.entries((await readJsonBody(request, 4 * LARGEST_FILE_BYTES)) ?? {});
    const body = Object.fromEntries(given.filter(([, value]) => value !== null));
    const created = await api.create({ project, description: "", ...body }, { signal: request.signal });
    const location = `${PREFIX}/${linkTo(created.path)}${url.search}`;
    return Response.json(created, created.saved ? { status: 201, headers: { ...NO_STORE, location } } : {});
  }
  const isFile = path !== "" && !/\/(implementation|prompts)$/.test(path);
  if (method === "PUT" && isFile) {
    const yaml = decodeExactly(await readBody(request, 2 * LARGEST_FILE_BYTES)).content;
    const saved = await api.save({ project, path, yaml, exact: true, baseVersion: baseVersionOf(request) });
    return respond({ text: saved.yaml, mediaType: YAML_TYPE, version: saved.version });
  }
  if (method === "DELETE" && isFile) {
    await api.delete({ project, path, baseVersion: baseVersionOf(request) });
    return new Response(null, { status: 204 });
  }
  throw new AppError("METHOD_NOT_ALLOWED", `${method} is not allowed on ${url.pathname}.`, {
    suggestions: [`POST goes to ${PREFIX}; PUT and DELETE go to an intent's path.`],
  });
}

/** The specification's resources, as a thin layer over the same operations that the tools use. */
export const handleIntents = route(async (request) => {
  const context = await callContextOf(request.headers);
  if (!context.caller) throw unauthorized();
  return answer(createRouterClient(router.intents, { context }), request);
});
