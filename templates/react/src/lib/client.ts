import { JSONParse } from "json-with-bigint";
import { ApiError } from "./errors";
import {
  type BodyEncoding,
  type ParameterStyle,
  serializeBody,
  serializeHeader,
  serializePath,
  serializeQuery,
} from "./serialize";
import { credentials } from "./session";
import { isBlank } from "./values";

export interface Transport {
  /** Where the API's paths begin: the app's own proxy, unless the API allows this origin. */
  baseUrl: string;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

export interface RequestParts {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  header?: Record<string, unknown>;
  body?: unknown;
}

export type NoInput = Record<string, never>;

/** Part of a request, as a page knows it from its route or a row. The names are checked; the values may be text. */
export type Given<Input> = { [Part in keyof Input]?: { [Name in keyof NonNullable<Input[Part]>]?: unknown } };

export interface ApiResponse<Output> {
  data: Output;
  headers: Headers;
}

export interface Endpoint<Input, Output> {
  (input: Input, signal?: AbortSignal): Promise<ApiResponse<Output>>;
  /** The method and path, which name its answers in the cache. */
  key: string;
}

interface EndpointOptions {
  encoding?: BodyEncoding;
  /** A form writes nested values as `a[b][0]=c`, and not as JSON. */
  brackets?: boolean;
  contentType?: string;
  accept?: string;
  /** The parameters that are not written in the default way. */
  styles?: Record<string, ParameterStyle>;
}

let transport: Transport = { baseUrl: "/api", fetch: (url, init) => fetch(url, init) };

export function configureClient(given: Transport): void {
  transport = given;
}

function present(values: Record<string, unknown> = {}): [string, unknown][] {
  return Object.entries(values).filter(([, value]) => value != null);
}

function urlOf(template: string, input: RequestParts, { styles }: EndpointOptions): string {
  const path = template.replace(/\{([^}]+)\}/g, (_, name: string) => {
    if (isBlank(input.path?.[name])) throw new Error(`The request needs a value for "${name}".`);
    return serializePath(name, input.path?.[name], styles?.[name]);
  });
  // A browser would resolve these, and so call another operation.
  if (/\/\.\.?(\/|$)/.test(path)) throw new Error('A value in the path cannot be "." or "..".');
  const query = [
    ...present(input.query).flatMap(([name, value]) => serializeQuery(name, value, styles?.[name])),
    ...credentials().flatMap((held) => (held.in === "query" ? serializeQuery(held.name, held.value) : [])),
  ].join("&");
  return transport.baseUrl + path + (query && (path.includes("?") ? "&" : "?") + query);
}

function initOf(method: string, input: RequestParts, options: EndpointOptions): RequestInit {
  const { encoding = "json", accept = "application/json", styles } = options;
  const headers = new Headers({ accept });
  for (const held of credentials()) {
    if (held.in === "header") headers.set(held.name, held.value);
    if (held.in === "cookie") headers.set("x-proxy-cookie", `${held.name}=${held.value}`);
  }
  for (const [name, value] of present(input.header)) headers.set(name, serializeHeader(value, styles?.[name]));
  const body = input.body === undefined ? undefined : serializeBody(input.body, encoding, options.brackets);
  const contentType = options.contentType ?? (encoding === "json" ? "application/json" : undefined);
  if (body !== undefined && contentType) headers.set("content-type", contentType);
  const isBeyondBrowsers = method === "TRACE" || (method === "GET" && body !== undefined);
  if (isBeyondBrowsers) headers.set("x-proxy-method", method);
  return { method: isBeyondBrowsers ? "POST" : method, headers, body };
}

/** JSON as data, text as a string, and anything else as a file. */
async function readBody(response: Response): Promise<unknown> {
  const type = response.headers.get("content-type") ?? "";
  const fileName = /filename\*?=(?:UTF-8'')?"?([^";]+)/i.exec(response.headers.get("content-disposition") ?? "")?.[1];
  if (!type.includes("json") && (fileName || !/^$|^text\/|^\*|[/+](xml|yaml)\b/.test(type))) {
    const blob = await response.blob();
    return blob.size > 0 ? new File([blob], fileName ?? "download", { type }) : undefined;
  }
  const text = await response.text();
  try {
    return type.includes("json") || /^\s*[[{]/.test(text) ? JSONParse(text) : text || undefined;
  } catch {
    return text || undefined;
  }
}

/** Sends a request, and throws an `ApiError` unless it succeeds. */
export async function request(url: string, init: RequestInit): Promise<ApiResponse<unknown>> {
  const response = await transport.fetch(url, init).catch((cause: unknown) => {
    throw init.signal?.aborted ? cause : new ApiError(0, "The server cannot be reached. Check your connection.");
  });
  const data = await readBody(response);
  if (!response.ok) throw new ApiError(response.status, data);
  return { data, headers: response.headers };
}

/** A typed function for one operation of the API. */
export function endpoint<Input extends RequestParts, Output>(
  method: string,
  path: string,
  options: EndpointOptions = {},
): Endpoint<Input, Output> {
  async function call(input: Input, signal?: AbortSignal) {
    const response = await request(urlOf(path, input, options), { ...initOf(method, input, options), signal });
    if (!options.accept && typeof response.data === "string" && /^\s*<(!doctype|html)/i.test(response.data)) {
      throw new Error("A web page came back instead of data. Check that API_BASE_URL includes the API's base path.");
    }
    return response as ApiResponse<Output>;
  }
  return Object.assign(call, { key: `${method} ${path}` });
}

/** Calls an endpoint with a request that was put together at run time, from a route, a form or a URL. */
export function send<Input, Output>(target: Endpoint<Input, Output>, parts: unknown, signal?: AbortSignal) {
  return target((parts ?? {}) as Input, signal);
}

/** Whether every value is there. A delete that lost its filter could remove far more than one record. */
export function isComplete(given: object = {}): boolean {
  return Object.values(given).every((part) =>
    Object.values(part ?? {})
      .flat()
      .every((value) => !isBlank(value)),
  );
}
