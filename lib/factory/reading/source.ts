import { unzipSync } from "fflate";
import { AppError, messageOf } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";
import { checkSize, invalidDocument, MAX_FILES } from "./limits";

export interface DocumentInput {
  name: string;
  /** JSON, YAML, or a ZIP that holds the document and its sibling files. */
  bytes: Uint8Array;
  /** Where it was fetched from, against which a relative server address is resolved. */
  url?: string;
  /** Gives a file by its path below the document's folder, or undefined when there is none. */
  readSibling?: (path: string) => Promise<Uint8Array | undefined>;
}

export interface Source {
  /** The root document's path among its siblings. */
  file: string;
  text: string;
  readSibling?: DocumentInput["readSibling"];
}

export const VERSION_KEY = /(?:^|[{,])[ \t]*["']?(?:openapi|swagger)["']?\s*:\s*["']?\d/m;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** The ZIP's JSON and YAML files, inflated only if `extract`, and their size in all. */
function unzip({ name, bytes }: DocumentInput, extract: boolean): { files: Map<string, Uint8Array>; size: number } {
  let size = 0;
  let count = 0;
  try {
    const entries = unzipSync(bytes, {
      filter: (entry) => {
        if (!/\.(json|ya?ml)$/i.test(entry.name) || /(^|\/)(__MACOSX|node_modules|\.git)\//.test(entry.name))
          return false;
        checkSize(`${name}, unpacked,`, (size += Math.max(entry.originalSize, entry.size)));
        if (++count <= MAX_FILES) return extract;
        throw invalidDocument(`${name} holds more than ${MAX_FILES} files.`, "Pack only the API's own files.");
      },
    });
    return { files: new Map(Object.entries(entries).map(([path, data]) => [path.replaceAll("\\", "/"), data])), size };
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw invalidDocument(`${name} is not a readable ZIP (${messageOf(error)}).`, "Pack it again, with no password.");
  }
}

export const unpackedSize = (input: DocumentInput): number => unzip(input, false).size;

function openZip(input: DocumentInput, warn: (warning: string) => void): Source {
  const { files } = unzip(input, true);
  const rank = (path: string) => path.split("/").length * 2 - Number(/(^|\/)(openapi|swagger)\.\w+$/i.test(path));
  const [root, ...others] = [...files]
    .map(([file, bytes]) => ({ file, text: decodeText(bytes) }))
    .filter(({ text }) => VERSION_KEY.test(text))
    .sort((a, b) => rank(a.file) - rank(b.file) || (a.file < b.file ? -1 : 1));
  if (!root) {
    const fix = "Add a .json or .yaml file that has an `openapi` or `swagger` key.";
    throw invalidDocument(`${input.name} holds no OpenAPI document.`, fix);
  }
  if (others.some(({ file }) => rank(file) === rank(root.file))) {
    warn(`${input.name} holds several documents, and ${root.file} is used. To choose, name one openapi.yaml.`);
  }
  return { ...root, readSibling: async (path) => files.get(path) };
}

export function openSource(input: DocumentInput, warn: (warning: string) => void): Source {
  checkSize(input.name, input.bytes.length);
  if (isZip(input.bytes)) return openZip(input, warn);
  const [file, text] = [input.name.replace(/^.*[\\/]/, ""), decodeText(input.bytes)];
  if (/^\s*<(!doctype|html|head)/i.test(text)) {
    const fix = "Give the JSON or YAML that the page loads, often /openapi.json, /swagger.json or /v3/api-docs.";
    throw invalidDocument(`${file} is a web page, not an OpenAPI document.`, fix, { file });
  }
  if (text.includes("\0")) {
    throw invalidDocument(`${file} is not an OpenAPI document: it is not text.`, "Give JSON, YAML or a ZIP of them.", {
      file,
    });
  }
  return { file, text, readSibling: input.readSibling };
}
