import { AsyncLocalStorage } from "node:async_hooks";
import pino, { type Logger } from "pino";
import { settings } from "./settings";
import { singleton } from "./singleton";

interface LogContext {
  requestId: string;
  jobId?: string;
}

const contexts = () => singleton("log-context", () => new AsyncLocalStorage<LogContext>());

/** Every line logged while `work` runs carries these ids. */
export function withLogContext<T>(context: LogContext, work: () => T): T {
  return contexts().run(context, work);
}

export function currentRequestId(): string | undefined {
  return contexts().getStore()?.requestId;
}

export function isInJob(): boolean {
  return contexts().getStore()?.jobId !== undefined;
}

const SECRET_VARIABLE = /(_KEY|_SECRET|_TOKEN)$/;
const SHORTEST_SECRET = 8;

/** A last defence: nothing logs secrets on purpose, but a library's error may quote a URL or a header. */
export function maskSecrets(line: string, secrets: string[]): string {
  return secrets
    .reduce((masked, secret) => masked.replaceAll(secret, "[secret]"), line)
    .replace(/\blloom_[\w-]{20,}/g, "[secret]")
    .replace(/(\bBearer |[?&](?:signature|token|code)=)[\w.~%+/=-]+/gi, "$1[secret]")
    .replace(/(:\/\/[^\s:/@"]+:)[^\s/@"]+@/g, "$1[secret]@");
}

function createLogger(): Logger {
  const secrets = Object.entries(settings()).flatMap(([name, value]) =>
    SECRET_VARIABLE.test(name) && typeof value === "string" && value.length >= SHORTEST_SECRET ? [value] : [],
  );
  return pino(
    {
      level: settings().LAUNCHLOOM_LOG_LEVEL,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ ...contexts().getStore() }),
      // An error's other properties can hold a whole request, or a database client with its password.
      serializers: {
        err: (error: Error) => {
          const { type, message, stack, code } = pino.stdSerializers.err(error) ?? {};
          return { type, message: message ?? String(error), stack, code };
        },
      },
      hooks: { streamWrite: (line) => maskSecrets(line, secrets) },
    },
    process.stderr,
  );
}

/** JSON lines on standard error. Pass an error as `{ err }`. */
export function log(): Logger {
  return singleton("log", createLogger);
}
