import { isRecord, isScalar, pick } from "./values";

const STATUS_MESSAGES: Record<number, string> = {
  400: "The API refused the request.",
  401: "The API does not know who you are.",
  403: "You are not allowed to do this.",
  404: "The API has nothing at this address.",
  409: "This conflicts with something that already exists.",
  422: "The API refused some of the values.",
  429: "Too many requests. Wait a moment and try again.",
};

const MESSAGE_KEYS = [
  "message",
  "msg",
  "detail",
  "error_description",
  "errorDescription",
  "errorMessage",
  "defaultMessage",
  "reason",
  "error",
  "title",
];
const PLACE_KEYS = [
  "field",
  "loc",
  "location",
  "path",
  "pointer",
  "propertyPath",
  "instancePath",
  "property",
  "param",
  "name",
];

function messageIn(body: unknown): string | undefined {
  // An HTML page is a gateway's or a framework's, and says nothing that can be shown.
  if (typeof body === "string") return /^\s*(<|$)/.test(body) ? undefined : body.slice(0, 500);
  if (Array.isArray(body)) return body.map(messageIn).filter(Boolean).join(" ") || undefined;
  if (!isRecord(body)) return undefined;
  const own = MESSAGE_KEYS.map((key) => body[key]).filter((value) => !Array.isArray(value) || value.every(isScalar));
  return [...own, body.non_field_errors, body.errors].map(messageIn).find(Boolean);
}

/** An answer from the API that is not a success. The status is 0 when there was no answer. */
export class ApiError extends Error {
  readonly status: number;
  readonly body: unknown;

  constructor(status: number, body: unknown) {
    super(messageIn(body) ?? STATUS_MESSAGES[status] ?? `The API answered with status ${status}.`);
    this.status = status;
    this.body = body;
  }
}

export interface FieldError {
  path: string[];
  message: string;
}

function toPath(place: unknown): string[] {
  if (Array.isArray(place)) return place.map(String);
  return typeof place === "string" ? place.split(/[./[\]#$]+/).filter(Boolean) : [];
}

function collect(value: unknown, path: string[]): FieldError[] {
  if (typeof value === "string") return [{ path, message: value }];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => collect(item, isScalar(item) ? path : [...path, String(index)]));
  }
  if (!isRecord(value)) return [];
  const message = MESSAGE_KEYS.map((key) => value[key]).find((text) => typeof text === "string");
  const places = [pick(value, "source", "pointer"), ...PLACE_KEYS.map((key) => value[key])];
  const place = places.map(toPath).find((keys) => keys.length > 0);
  if (message && path.length > 0) return [{ path: place ?? path, message }];
  // At the top, `title`, `name` and `path` describe the error itself, unless they hold lists of messages.
  const isAboutError = (key: string) =>
    message !== undefined &&
    isScalar(value[key]) &&
    [...MESSAGE_KEYS, ...PLACE_KEYS, "type", "status", "code", "url"].includes(key);
  const nested = Object.entries(value).flatMap(([key, item]) =>
    isAboutError(key) ? [] : collect(item, [...path, ...toPath(key)]),
  );
  const named = message ? toPath(value.field ?? value.param ?? /^\[?([\w.]+)\]?:/.exec(message)?.[1]) : [];
  return message && named.length > 0 ? [{ path: named, message }, ...nested] : nested;
}

/**
 * What an error's body may be saying about fields. It knows `{ errors: { name: ["…"] } }`, the same with no
 * envelope, and lists of `{ field, message }` in their many spellings. A path may begin with keys of the envelope.
 */
export function fieldErrorsOf(error: unknown): FieldError[] {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 ? collect(error.body, []) : [];
}
