const STATUS_BY_CODE = {
  VALIDATION_ERROR: 400,
  MALFORMED_JSON: 400,
  INVALID_OPENAPI: 400,
  INVALID_TOKENS: 400,
  INVALID_FILE: 400,
  AMBIGUOUS_PROJECT: 400,
  ADDRESS_REFUSED: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  INSUFFICIENT_SCOPE: 403,
  QUOTA_EXCEEDED: 403,
  NOT_FOUND: 404,
  IDEA_NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  CONFLICT: 409,
  LINK_EXPIRED: 410,
  PAYLOAD_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  IDEMPOTENCY_KEY_REUSED: 422,
  FETCH_FAILED: 422,
  CAPTURE_FAILED: 422,
  RATE_LIMITED: 429,
  CANCELLED: 499,
  INTERNAL_ERROR: 500,
  WRITE_ERROR: 500,
  SETUP_ERROR: 500,
  PROVIDER_ERROR: 502,
  BACKEND_UNREACHABLE: 502,
  MODEL_REQUIRED: 503,
  BROWSER_REQUIRED: 503,
  DATABASE_UNAVAILABLE: 503,
  STORAGE_UNAVAILABLE: 503,
  BACKEND_TIMEOUT: 504,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

export interface ErrorBody {
  type: "error";
  error: { code: string; message: string; details?: Record<string, unknown>; suggestions?: string[] };
}

interface AppErrorOptions {
  details?: Record<string, unknown>;
  /** What the reader can do next, most likely cure first. */
  suggestions?: string[];
  cause?: unknown;
}

// Next.js may load this module twice, so `instanceof` goes by a shared symbol rather than by the class.
const APP_ERROR = Symbol.for("launchloom.AppError");

/** A failure whose message is written for the user. Any other error is logged and masked. */
export class AppError extends Error {
  readonly [APP_ERROR] = true;
  readonly code: ErrorCode;
  readonly details?: Record<string, unknown>;
  readonly suggestions?: string[];

  constructor(code: ErrorCode, message: string, options: AppErrorOptions = {}) {
    super(message, { cause: options.cause });
    this.name = "AppError";
    this.code = code;
    this.details = options.details;
    this.suggestions = options.suggestions;
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && APP_ERROR in value;
  }

  get status(): number {
    return STATUS_BY_CODE[this.code];
  }

  toBody(): ErrorBody {
    const { code, message, details, suggestions } = this;
    return { type: "error", error: { code, message, details, suggestions } };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node.js, PostgreSQL and Prisma put on their errors. */
export function systemCodeOf(error: unknown): string | undefined {
  const code = typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
  return typeof code === "string" ? code : undefined;
}
