import type { Api, Notes, Tag } from "./api";
import { readEndpoints, warnOfSurplusKeys, type ReadContext } from "./endpoints";
import { arrayOf, isObject, objectOf, proseOf, textOf, textsOf, type JsonObject } from "./json";
import { invalidDocument } from "./limits";
import { References } from "./references";
import { readSecurity } from "./security";
import { openSource, type DocumentInput } from "./source";
import { upgradeRoot } from "./swagger";
import { TypeReader } from "./value-types";
import { checkRoot } from "./version";

const ROOT_KEYS = new Set(
  "openapi $self $schema info jsonSchemaDialect servers paths webhooks components security tags externalDocs swagger host basePath schemes consumes produces definitions parameters responses securityDefinitions".split(
    " ",
  ),
);

function readServer(root: JsonObject, documentUrl: string | undefined): Pick<Api, "baseUrl" | "basePath"> {
  const server = arrayOf(root.servers).find(isObject) ?? {};
  const written = (textOf(server.url) ?? "").replace(
    /\{([^{}]+)\}/g,
    (whole, name: string) => textOf(objectOf(objectOf(server.variables)[name]).default) ?? whole,
  );
  const absolute = URL.parse(written.startsWith("//") ? `https:${written}` : written || "/", documentUrl);
  const isUsable = absolute && /^https?:$/.test(absolute.protocol) && !/[{}]/.test(written);
  const path = isUsable ? absolute.pathname : written.replace(/^([^/]*\/\/)?[^/]*/, "");
  const basePath = /[{}]/.test(path) ? "" : path.replace(/\/+$/, "");
  return { baseUrl: isUsable ? absolute.origin.replace("//0.0.0.0", "//localhost") + basePath : undefined, basePath };
}

function readTags(root: JsonObject): Tag[] {
  const groups = new Map(
    arrayOf(root["x-tagGroups"]).flatMap((group) =>
      textsOf(objectOf(group).tags).map((tag) => [tag, textOf(objectOf(group).name)]),
    ),
  );
  return arrayOf(root.tags)
    .filter(isObject)
    .map((tag) => {
      const name = textOf(tag.name) ?? "";
      const label = textOf(tag.summary ?? tag["x-displayName"]);
      return { name, label, description: proseOf(tag.description), parent: textOf(tag.parent) ?? groups.get(name) };
    });
}

export async function readDocument(input: DocumentInput, notes: Notes): Promise<Api> {
  const source = openSource(input, notes.warn);
  const { file } = source;
  const references = new References(source, notes.warn);
  const { root: written, dialect } = checkRoot(references.root, file);
  await references.loadSiblings();
  warnOfSurplusKeys(written, ROOT_KEYS, `${file}#`, notes);

  const isSwagger = dialect.startsWith("Swagger");
  const root = isSwagger ? upgradeRoot(written) : written;
  const types = new TypeReader(
    references,
    isSwagger
      ? { pointer: "#/definitions", byName: objectOf(root.definitions) }
      : { pointer: "#/components/schemas", byName: objectOf(objectOf(root.components).schemas) },
  );
  const context: ReadContext = { file, root, isSwagger, references, types, notes };
  const endpoints = readEndpoints(context);
  if (endpoints.length === 0) {
    const fix = "If its paths are in other files, keep those in the document's folder, or give a ZIP of them all.";
    throw invalidDocument(`${file}#/paths: no operation can be read, so there is no app to make.`, fix, {
      file,
      pointer: "/paths",
    });
  }
  const info = references.follow(root.info) ?? {};
  return {
    file,
    dialect,
    title: textOf(info.title)
      ?.replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
    description: proseOf(info.summary ?? info.description),
    version: textOf(info.version),
    ...readServer(root, input.url),
    tags: readTags(root),
    security: readSecurity(context),
    endpoints,
    types: types.finish(),
  };
}
