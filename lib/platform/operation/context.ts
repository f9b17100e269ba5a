import type { AppError } from "../errors";

export type Scope = "read" | "write";
export type Role = "owner" | "editor" | "viewer";

export const TOOLSETS = ["projects", "references", "factory", "campaigns", "intents", "utilities"] as const;
export type Toolset = (typeof TOOLSETS)[number];

export interface Caller {
  userId: string;
  scopes: Scope[];
  credential: "cookie" | "token" | "oauth";
  /** The session, personal token or OAuth connection. */
  credentialId: string;
  /** What the activity page calls the caller's program. */
  client: string;
}

export interface Progress {
  done: number;
  total?: number;
  message: string;
}

/** What a surface knows about a call. */
export interface CallContext {
  caller?: Caller;
  idempotencyKey?: string;
  /** Present when the caller listens for progress. */
  onProgress?(progress: Progress): void;
  /** Told the project that the call works in, once the caller is known to be a member. */
  onProject?(projectId: string): void;
}

export interface ToolMeta {
  name: string;
  toolset: Toolset;
  /** The card that shows the result, by its name under `ui://launchloom/`. */
  card?: string;
  /** For cards to call; hosts keep it from the model. */
  cardOnly?: boolean;
  /** It can destroy something that cannot be brought back. */
  destructive?: boolean;
  /** Calling it again with the same input changes nothing more. */
  idempotent?: boolean;
  /** It may reach outside: a URL or a model. */
  openWorld?: boolean;
  /** Its result can quote a page, a document or a brief, and is marked so. */
  outsideText?: boolean;
  /** For a tool whose specification has its own error body. */
  errorBody?(error: AppError): unknown;
}

/** Every operation is a dashboard action and, unless `browserOnly`, a REST route. With `tool` it is an MCP tool too. */
export interface OperationMeta {
  scope: Scope;
  browserOnly?: boolean;
  tool?: ToolMeta;
  /** The least role needed, for an operation inside a project. */
  role?: Role;
  /** The input field that names the object, where the project is found through one. */
  objectField?: string;
}
