import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import * as fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { placementOf, svgFile, testKit } from "@/tests/support/ads";
import { serveOnLoopback } from "@/tests/support/loopback";
import { configureModel, MOCK_USAGE, startMockModel } from "@/tests/support/mock-model";
import { emptyReading } from "../../core";
import { type ImageService, imageService } from "./client";
import { generateBackgrounds, type GenerationRequest } from "./generate";

type Body = Record<string, string>;
type Answer = (response: ServerResponse, body: Body) => unknown;

const KEY = "test-image-key";
const IMAGE = svgFile(64, 64, `<circle cx="32" cy="32" r="20" fill="teal"/>`);
const send =
  (status: number, body: unknown): Answer =>
  (response) =>
    response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
const image = send(200, { data: [{ b64_json: IMAGE.toString("base64") }], usage: { cost: 0.04 } });

let answers: Answer[] = [];
let calls: { body: Body; authorization?: string }[] = [];
const server = await serveOnLoopback(async (request, response) => {
  if (request.method === "GET") return void response.end(IMAGE);
  const body = (await json(request)) as Body;
  calls.push({ body, authorization: request.headers.authorization });
  (answers[calls.length - 1] ?? answers.at(-1))?.(response, body);
});
afterAll(server.close);
beforeEach(() => configureModel());

const configured = (environment: Record<string, string>) => imageService(readSettings(environment));
const service: ImageService = {
  ...configured({ IMAGE_SERVICE_URL: server.url, IMAGE_SERVICE_API_KEY: KEY })!,
  retryDelayMs: 0,
};
const [square, tall, wide] = ["google-medium-rectangle", "google-skyscraper", "google-leaderboard"].map(placementOf);

function generate(script: Answer[], changes?: Partial<GenerationRequest>) {
  [answers, calls] = [script, []];
  const parameters = { ...emptyReading().parameters, productDescription: "sourdough bread" };
  return generateBackgrounds({ service, placements: [square!], kit: testKit(), parameters, ...changes });
}

test("Property 19: any failure of the image service gives an error that offers the other ways, and never throws", async () => {
  const failure = fc.oneof(
    fc
      .tuple(fc.integer({ min: 400, max: 599 }), fc.oneof(fc.string(), fc.jsonValue()))
      .map(([status, body]) => send(status, body)),
    fc.oneof(fc.string(), fc.jsonValue()).map((body) => send(200, body)),
    fc.base64String().map((b64_json) => send(200, { data: [{ b64_json }] })),
    fc.constant<Answer>((response) => response.destroy()),
  );
  await fc.assert(
    fc.asyncProperty(failure, failure, async (first, second) => {
      expect(await generate([first, second])).toEqual({
        ok: false,
        error: {
          code: "PROVIDER_ERROR",
          message: expect.stringMatching(/^The (image service|generated image) /),
          suggestions: expect.arrayContaining(
            [/Upload/, /address/, /artwork/].map((way) => expect.stringMatching(way)),
          ),
        },
      });
      expect(calls.length).toBeLessThanOrEqual(2);
    }),
    { numRuns: 100, seed: 19 },
  );
});

test("pays for one image of each orientation, and crops it for every placement", async () => {
  const placements = [square!, tall!, wide!, placementOf("google-half-page")];
  const result = await generate([image], { placements });
  expect(result).toMatchObject({
    ok: true,
    costUsd: 0.12,
    pictures: placements.map(({ width, height }) => ({ width, height })),
  });
  expect(calls.map(({ body }) => body.size).sort()).toEqual(["1024x1024", "1024x1536", "1536x1024"]);
  expect(calls[0]).toMatchObject({
    authorization: `Bearer ${KEY}`,
    body: { prompt: expect.stringMatching(/sourdough bread.*#4f46e5.*No text/s) },
  });
});

test("asks for the image sub-agent's scene, and for a plain one if the text model fails", async () => {
  const scene = "A baker lifts a dark loaf from the oven at dawn.";
  const asked = await startMockModel([{ json: { scene } }, { status: 500 }]);
  const usage = { inputTokens: MOCK_USAGE.inputTokens };
  expect(await generate([image], { direction: "a baker at work" })).toMatchObject({ prompt: scene, usage });
  expect(asked[0]?.body).toMatch(/Directing an ad's picture.*a baker at work/s);
  expect(calls[0]?.body.prompt).toContain(scene);

  expect(await generate([image])).toMatchObject({ pictures: [{ warnings: [expect.stringMatching(/rules engine/)] }] });
  expect(calls[0]?.body.prompt).toContain("sourdough bread");
});

test("tries once more after an error, and asks for a square if the size was refused", async () => {
  expect(await generate([send(500, ""), image])).toMatchObject({ ok: true });
  expect(await generate([send(400, { error: "Bad size" }), image], { placements: [tall!] })).toMatchObject({
    ok: true,
  });
  expect(calls.map(({ body }) => body.size)).toEqual(["1024x1536", "1024x1024"]);
});

test("does not retry a refused key, or repeat it", async () => {
  const result = await generate([send(401, { error: { message: `Incorrect key ${KEY}` } })]);
  expect(result).toMatchObject({ error: { message: "The image service answered 401 (Incorrect key [key])." } });
  expect(calls).toHaveLength(1);
});

test("gives up on a service that never answers", async () => {
  const result = await generate([() => {}], { service: { ...service, timeoutMs: 50 } });
  expect(result).toMatchObject({ error: { message: expect.stringMatching(/did not answer/) } });
});

test("crops a shape that failed from one that did not, and says so", async () => {
  const onlySquares: Answer = (response, body) => (body.size === "1024x1024" ? image : send(503, ""))(response, body);
  expect(await generate([onlySquares], { placements: [square!, wide!] })).toMatchObject({
    pictures: [{ warnings: [] }, { width: 728, warnings: [expect.stringMatching(/503.*cropped from another shape/)] }],
  });
});

test("fetches an image that is given by its address", async () => {
  expect(await generate([send(200, { data: [{ url: `${server.url}/made.svg` }] })])).toMatchObject({ ok: true });
});

describe("imageService", () => {
  test.each(["", "/v1", "/v1/", "/v1/images/generations"])(
    "finds the endpoint from a URL that ends in “%s”",
    (ending) => {
      expect(configured({ IMAGE_SERVICE_URL: server.url + ending })?.endpoint).toBe(
        `${server.url}/v1/images/generations`,
      );
    },
  );

  test("is OpenRouter when only its key is set, and absent with no key", async () => {
    expect(configured({})).toBeUndefined();
    const openRouter = configured({
      OPENROUTER_API_KEY: KEY,
      OPENROUTER_BASE_URL: `${server.url}/api/v1`,
      IMAGE_MODEL: "a/b",
    });
    expect(await generate([image], { service: openRouter, placements: [tall!] })).toMatchObject({
      ok: true,
      model: "a/b",
    });
    expect([server.requests.at(-1), calls[0]?.body.aspect_ratio]).toEqual(["/api/v1/images", "9:16"]);
  });
});
