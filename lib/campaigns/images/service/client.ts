import * as z from "zod";
import { actingUserId } from "@/lib/platform/actor";
import { systemCodeOf } from "@/lib/platform/errors";
import { assertMaySpend, recordSpending } from "@/lib/platform/models/spending";
import { fetchOutbound } from "@/lib/platform/outbound";
import { type Settings, settings } from "@/lib/platform/settings";

export interface ImageService {
  dialect: "openai" | "openrouter";
  endpoint: string;
  apiKey?: string;
  model: string;
  /** For one attempt. */
  timeoutMs: number;
  retryDelayMs: number;
}

export type Orientation = "square" | "tall" | "wide";

/** A failure whose message completes "The image service …". `status` is absent if it was not an HTTP error. */
export class ServiceFailure extends Error {
  readonly status?: number;
  readonly retryAfterMs?: number;

  constructor(message: string, status?: number, retryAfterMs?: number) {
    super(message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

const PATIENCE = { timeoutMs: 120_000, retryDelayMs: 1000 };
const MAX_IMAGE_BYTES = 40_000_000;

/** The configured service: IMAGE_SERVICE_URL, or else OpenRouter. */
export function imageService(configured: Settings = settings()): ImageService | undefined {
  const { IMAGE_SERVICE_URL, IMAGE_SERVICE_API_KEY, IMAGE_MODEL, OPENROUTER_API_KEY } = configured;
  if (IMAGE_SERVICE_URL) {
    // People give the host, the /v1 base or the whole endpoint.
    const url = new URL(IMAGE_SERVICE_URL);
    const base = url.pathname.replace(/\/+$/, "").replace(/\/images\/generations$/, "");
    url.pathname = `${base || (url.pathname === "/" ? "/v1" : "")}/images/generations`;
    const model = IMAGE_MODEL ?? "gpt-image-1";
    return { dialect: "openai", endpoint: url.href, apiKey: IMAGE_SERVICE_API_KEY, model, ...PATIENCE };
  }
  if (!OPENROUTER_API_KEY) return undefined;
  const endpoint = `${(configured.OPENROUTER_BASE_URL ?? "https://openrouter.ai/api/v1").replace(/\/+$/, "")}/images`;
  const model = IMAGE_MODEL ?? "google/gemini-2.5-flash-image";
  return { dialect: "openrouter", endpoint, apiKey: OPENROUTER_API_KEY, model, ...PATIENCE };
}

function shapeFields({ dialect, model }: ImageService, orientation: Orientation) {
  if (dialect === "openrouter") return { aspect_ratio: { square: "1:1", tall: "9:16", wide: "16:9" }[orientation] };
  const long = model.startsWith("dall-e-3") ? 1792 : 1536;
  return { size: { square: "1024x1024", tall: `1024x${long}`, wide: `${long}x1024` }[orientation] };
}

const Reply = z.object({
  data: z.array(z.object({ b64_json: z.string().nullish(), url: z.string().nullish() })).nullish(),
  usage: z.object({ cost: z.number().nullish() }).nullish().catch(undefined),
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]).nullish(),
});

async function download(address: string, service: ImageService, signal: AbortSignal): Promise<Uint8Array> {
  if (address.startsWith("data:")) return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
  // The operator chose the service, so its own host may be private. Any other host in a reply is checked as usual.
  const allowHosts = [new URL(service.endpoint).host, ...settings().allowHosts];
  const options = { allowHosts, maxBytes: MAX_IMAGE_BYTES, timeoutMs: service.timeoutMs, signal };
  return (await fetchOutbound(new URL(address, service.endpoint), options)).bytes;
}

async function post(service: ImageService, body: object, signal: AbortSignal) {
  const { endpoint, apiKey } = service;
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const response = await fetch(endpoint, { method: "POST", headers, body: JSON.stringify(body), signal });
  const reply = Reply.safeParse(await response.json().catch(() => signal.throwIfAborted())).data;
  // Providers quote a key that they refuse, and this message is shown to every member of the project.
  const said = (apiKey ? reply?.error?.replaceAll(apiKey, "[key]") : reply?.error)?.slice(0, 300);
  const reason = said ? ` (${said})` : "";
  if (!response.ok) {
    const retryAfterMs = Number(response.headers.get("retry-after")) * 1000 || undefined;
    throw new ServiceFailure(`answered ${response.status}${reason}`, response.status, retryAfterMs);
  }
  await recordSpending(actingUserId(), reply?.usage?.cost ?? (reply?.data?.length ? settings().IMAGE_PRICE : 0));
  const { b64_json: encoded, url } = reply?.data?.[0] ?? {};
  const bytes = encoded ? Buffer.from(encoded, "base64") : url && (await download(url, service, signal));
  if (!bytes) throw new ServiceFailure(`sent no image${reason}`);
  return { bytes, costUsd: reply?.usage?.cost ?? undefined };
}

/** One attempt at one image. */
export async function requestImage(
  service: ImageService,
  prompt: string,
  orientation: Orientation,
  cancel?: AbortSignal,
) {
  await assertMaySpend();
  const timeout = AbortSignal.timeout(service.timeoutMs);
  const body = { model: service.model, prompt, n: 1, ...shapeFields(service, orientation) };
  try {
    return await post(service, body, cancel ? AbortSignal.any([cancel, timeout]) : timeout);
  } catch (error) {
    if (timeout.aborted) throw new ServiceFailure(`did not answer within ${service.timeoutMs / 1000} s`);
    if (!(error instanceof TypeError)) throw error;
    throw new ServiceFailure(`could not be reached (${systemCodeOf(error.cause) ?? "network error"})`);
  }
}
