// The files around the source that every target has.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/lib/platform/package-root";
import { cleanText } from "@/lib/platform/text";
import type { Theme } from "../theme/schema";

/** Our own tests, and what running a template in place would leave there. */
const NOT_SOURCE = /^(node_modules|dist|__pycache__|\..*|package-lock\.json|.*\.test\.ts)$/;

const cache = new Map<string, ReadonlyMap<string, string>>();

function readFolder(folder: string, prefix: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry): [string, string][] => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return readFolder(file, `${prefix}${entry.name}/`);
      return [[prefix + entry.name, cleanText(readFileSync(file, "utf8"))]];
    });
}

/** The files of a folder in templates/, by path. */
export function templateOf(target: "react" | "htmx"): ReadonlyMap<string, string> {
  const files = cache.get(target) ?? new Map(readFolder(packagePath("templates", target), ""));
  cache.set(target, files);
  return files;
}

export interface EmittedFile {
  /** From the project's root. */
  path: string;
  content: string | Uint8Array;
  /** It is the template's file, unchanged. */
  fixed: boolean;
}

/** The template with the generated files laid over it, sorted by path. */
export function assemble(template: ReadonlyMap<string, string>, generated: Map<string, string | Uint8Array>) {
  return [...new Map([...template, ...generated])]
    .map(([name, content]): EmittedFile => ({ path: name, content, fixed: !generated.has(name) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Text for HTML or Markdown: what could be markup in either, or a placeholder to Vite, becomes an entity. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[&<>"%`*_[\]\\#]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The app's initial on the primary colour, as SVG. */
export function faviconOf(theme: Theme, name: string): string {
  const { primary, onPrimary } = theme.palette[theme.palette.scheme];
  const initial = escapeMarkup(Array.from(name.toWellFormed())[0]?.toUpperCase() ?? "");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <rect width="32" height="32" rx="8" fill="${primary}" />
  <text x="16" y="23" text-anchor="middle" font-family="system-ui" font-size="20" font-weight="600" fill="${onPrimary}">${initial}</text>
</svg>
`;
}

const LOGO_EXTENSIONS = new Map([
  ["image/svg+xml", "svg"],
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/webp", "webp"],
  ["image/gif", "gif"],
  ["image/avif", "avif"],
  ["image/x-icon", "ico"],
  ["image/vnd.microsoft.icon", "ico"],
]);

export function logoFileOf({ logo }: Theme): string | undefined {
  const extension = logo && LOGO_EXTENSIONS.get(logo.mediaType);
  return extension && `logo.${extension}`;
}
