import * as z from "zod";
import { AppError } from "./errors";
import { singleton } from "./singleton";

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};
const webUrl = z.url({ protocol: /^https?$/, error: "must be a URL that begins with http:// or https://" });
const origin = webUrl
  .refine((url) => !URL.canParse(url) || new URL(url).pathname === "/", "must have no path")
  .transform((url) => new URL(url).origin);
const text = z.string().optional();
const dollars = z.coerce
  .number({ error: "must be an amount of US dollars, such as 2.5" })
  .min(0, "must not be negative");
const listOf = (entry: RegExp, what: string) =>
  z.string().refine((list) => {
    const entries = list.split(/[\s,]+/).filter(Boolean);
    return entries.length > 0 && entries.every((given) => entry.test(given));
  }, `must be ${what}, with commas between them`);

const Environment = z.object({
  PORT: wholeNumber(1, 65_535).default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, "must be a host name or an IP address")
    .default("127.0.0.1"),
  LAUNCHLOOM_DATA_DIR: text,
  LAUNCHLOOM_URL: origin.optional(),
  LAUNCHLOOM_TOKEN: text,
  LAUNCHLOOM_ALLOW_HOSTS: z
    .string()
    .regex(
      /^(?:[\w\s.,:[\]-]|\/\d)*$/,
      "must be host names, addresses or ranges, with commas between them and no scheme or path",
    )
    .default(""),
  LAUNCHLOOM_RATE_LIMIT: wholeNumber(1, 1_000_000_000).default(1200),
  LAUNCHLOOM_ACCESS_TOKEN_SECONDS: wholeNumber(1, 86_400).default(3600),
  LAUNCHLOOM_SIGN_IN_DOMAINS: listOf(/^[\w-]+(\.[\w-]+)+$/, "domains such as example.com").optional(),
  LAUNCHLOOM_SIGN_IN_ADDRESSES: listOf(/^[^@]+@[^@]+$/, "email addresses").optional(),
  LAUNCHLOOM_USER_STORAGE_MB: wholeNumber(1, 1_000_000_000).optional(),
  LAUNCHLOOM_USER_MODEL_USD: dollars.optional(),
  LAUNCHLOOM_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
    .default("info"),
  LAUNCHLOOM_POSTGRES_BIN: text,
  LAUNCHLOOM_CHROMIUM: text,
  LAUNCHLOOM_CHROMIUM_SANDBOX: z.enum(["on", "off"], "must be on or off").default("on"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be a URL that begins with postgresql://")
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(1, 1000).default(10),
  S3_BUCKET_URL: webUrl.optional(),
  S3_REGION: z.string().default("us-east-1"),
  S3_ACCESS_KEY_ID: text,
  S3_SECRET_ACCESS_KEY: text,
  GOOGLE_CLIENT_ID: text,
  GOOGLE_CLIENT_SECRET: text,
  GOOGLE_CALLBACK_URL: webUrl.optional(),
  GOOGLE_ISSUER_URL: webUrl.default("https://accounts.google.com"),
  OPENROUTER_API_KEY: text,
  OPENROUTER_BASE_URL: webUrl.optional(),
  ANTHROPIC_API_KEY: text,
  ANTHROPIC_BASE_URL: webUrl.optional(),
  LLM_BASE_URL: webUrl.optional(),
  LLM_API_KEY: text,
  LLM_MODEL: text,
  LLM_TIMEOUT_MS: wholeNumber(1, 600_000).default(15_000),
  LLM_RETRY_DELAY_MS: wholeNumber(0, 60_000).default(1000),
  CHAT_MAX_STEPS: wholeNumber(1, 100).default(16),
  CHAT_TURN_SECONDS: wholeNumber(1, 3600).default(780),
  CHAT_TURN_TOKENS: wholeNumber(100, 100_000_000).default(400_000),
  CHAT_CONTEXT_TOKENS: wholeNumber(2000, 10_000_000).default(60_000),
  CHAT_SILENCE_MS: wholeNumber(1, 600_000).default(60_000),
  LLM_INPUT_PRICE: dollars.default(3),
  LLM_OUTPUT_PRICE: dollars.default(15),
  IMAGE_PRICE: dollars.default(0.1),
  IMAGE_SERVICE_URL: webUrl.optional(),
  IMAGE_SERVICE_API_KEY: text,
  IMAGE_MODEL: text,
  OTEL_EXPORTER_OTLP_ENDPOINT: webUrl.optional(),
  OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: webUrl.optional(),
  OTEL_METRIC_EXPORT_INTERVAL: wholeNumber(100, 3_600_000).default(60_000),
  MCP_SERVER_NAME: z.string().default("launchloom"),
  MCP_SERVER_VERSION: text,
  MCP_CURSOR_SECRET: text,
});
type Environment = z.infer<typeof Environment>;
type Variable = keyof Environment;
type RawEnvironment = Record<string, string | undefined>;

const ALIASES: Partial<Record<Variable, string>> = {
  PORT: "MCP_PORT",
  HOST: "MCP_HOST",
  LLM_MODEL: "CLAUDE_MODEL",
  LAUNCHLOOM_URL: "X_IPE_BASE_URL",
};

const COMPANIONS: [given: Variable, needed: Variable][] = [
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
  ["GOOGLE_CLIENT_SECRET", "GOOGLE_CLIENT_ID"],
  ["LLM_API_KEY", "LLM_BASE_URL"],
  ["LAUNCHLOOM_SIGN_IN_DOMAINS", "GOOGLE_CLIENT_ID"],
  ["LAUNCHLOOM_SIGN_IN_ADDRESSES", "GOOGLE_CLIENT_ID"],
  ["S3_BUCKET_URL", "S3_ACCESS_KEY_ID"],
  ["S3_BUCKET_URL", "S3_SECRET_ACCESS_KEY"],
];

export interface Settings extends Environment {
  /** The public address, with no trailing slash. */
  baseUrl: string;
  allowHosts: string[];
}

export function invalidSettings(problems: string[]): AppError {
  return new AppError("SETUP_ERROR", `${problems.join(". ")}.`, {
    suggestions: ["Correct it in the environment and try again. docs/settings.md lists every setting."],
  });
}

/** Errors name variables and never quote values, which may be secrets. An empty variable counts as unset. */
export function readSettings(raw: RawEnvironment): Settings {
  const spelling = (name: Variable) => (raw[name]?.trim() ? name : (ALIASES[name] ?? name));
  const given = Environment.keyof().options.map((name) => [name, raw[spelling(name)]?.trim() || undefined]);
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => `${spelling(issue.path[0] as Variable)} ${issue.message}`);
    throw invalidSettings([...new Set(problems)]);
  }
  const env = parsed.data;
  const lonely = COMPANIONS.filter(([name, needed]) => env[name] && !env[needed]);
  if (lonely.length > 0) throw invalidSettings(lonely.map(([name, needed]) => `${needed} must be set with ${name}`));
  return {
    ...env,
    baseUrl: env.LAUNCHLOOM_URL ?? new URL(env.GOOGLE_CALLBACK_URL ?? `http://localhost:${env.PORT}`).origin,
    allowHosts: env.LAUNCHLOOM_ALLOW_HOSTS.split(/[\s,]+/).filter(Boolean),
  };
}

export function settings(): Settings {
  return singleton("settings", () => readSettings(process.env));
}
