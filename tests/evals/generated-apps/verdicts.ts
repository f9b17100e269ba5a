import type { Visit } from "./visit";

export interface Exchange {
  request: string;
  status?: number;
  text?: string;
  violations?: string | null;
}

/** An error status alone is no refusal: where a document has only errors for an operation, Prism plays the first. */
export function refusalOf({ request, status = 0, text = "", violations }: Exchange): string | undefined {
  const blamesRequest = /"location":\["request"[^}]*"severity":"Error"/.test(violations ?? "");
  // Prism writes an answer only to a request that it has accepted.
  const isPrismError = /stoplight.io\/prism\/errors#(?!NO_\w*RESPONSE)/.test(text) && !text.includes("find serializer");
  if (!blamesRequest && !isPrismError && ![0, 401, 502].includes(status)) return undefined;
  return `${status} ${(violations ?? text).slice(0, 300)} for ${request.slice(0, 300)}`;
}

export function listedUrl({ route, keys }: NonNullable<Visit["listed"]>, answer = ""): string {
  const data: unknown = /^\s*[[{]/.test(answer) ? JSON.parse(answer) : undefined;
  const valueAt = (path: string[]) => path.reduce((value, key) => Object(value)[key], data);
  return keys.reduce(
    (url, { param, path }) => url.replace(`:${param}`, encodeURIComponent(String(valueAt(path)))),
    route,
  );
}
