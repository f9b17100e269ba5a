import type { Operation, SecurityScheme } from "../model/operations";
import type { NamedTypes } from "../model/resolve";

/** An operation as the document describes it, before it belongs to a resource. */
export interface Endpoint extends Omit<Operation, "resource" | "label"> {
  operationId?: string;
  summary?: string;
  tag?: string;
  /** The successful response's status, or "default". */
  status?: string;
  responseHeaders: string[];
}

export interface Tag {
  name: string;
  label?: string;
  description?: string;
  /** The tag or tag group above it. */
  parent?: string;
}

/** The one form to which every supported version is upgraded. */
export interface Api {
  file: string;
  /** "Swagger 2.0", "OpenAPI 3.1.0" and so on. */
  dialect: string;
  title?: string;
  description?: string;
  version?: string;
  baseUrl?: string;
  basePath: string;
  tags: Tag[];
  security: SecurityScheme[];
  endpoints: Endpoint[];
  types: NamedTypes;
}

export interface Notes {
  decide: (decision: string) => void;
  warn: (warning: string) => void;
}

export const nameOf = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;
