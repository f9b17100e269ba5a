import type { ArtifactType } from "../../intent";
import { folderOf } from "../../paths";
import type { Blueprint } from "../plan/blueprint";
import { BUILT_IN_TYPES, FLUTTER, FLUTTER_NAMESAKES, FLUTTER_PARTS, TEST_NAMESAKES } from "../plan/built-in-types";
import { type Code, lines, spaced } from "../source/code";
import { PAGE_WIDTH, printCode } from "../source/layout";
import { stringLiteral, withoutText } from "../source/text";

export interface DartFile {
  path: string;
  content: string;
}

/** What the rules could not write. */
export interface Todo {
  kind: "abstract member" | "skipped test" | "placeholder type" | "placeholder widget";
  artifact: ArtifactType;
  name: string;
  text: string;
}

interface Import {
  uri: string;
  show?: string[];
  hide?: string[];
}

function uriOf(target: string, from: string, packageName?: string): string {
  const encode = (names: string[]) => names.map((name) => encodeURIComponent(name.toWellFormed())).join("/");
  const names = target.split("/");
  if (packageName && names[0] === "lib" && !from.startsWith("lib/")) {
    return `package:${encode([packageName, ...names.slice(1)])}`;
  }
  const folders = folderOf(from).split("/");
  while (folders.length > 0 && folders[0] === names[0]) [folders, names].forEach((each) => each.shift());
  return encode([...folders.map(() => ".."), ...names]);
}

function directiveOf({ uri, show = [], hide = [] }: Import): string {
  const head = `import ${stringLiteral(uri)}`;
  const [keyword, names] = show.length > 0 ? ["show", show.toSorted()] : ["hide", hide.toSorted()];
  if (names.length === 0) return `${head};`;
  const clause = `${keyword} ${names.join(", ")};`;
  if (`${head} ${clause}`.length <= PAGE_WIDTH) return `${head} ${clause}`;
  if (`    ${clause}`.length <= PAGE_WIDTH) return `${head}\n    ${clause}`;
  return `${head}\n    ${keyword}\n${names.map((name) => `        ${name}`).join(",\n")};`;
}

function directivesOf(imports: Import[]): string[] {
  const sectionOf = ({ uri }: Import) => /^(dart|package):/.exec(uri)?.[1];
  const sorted = imports.toSorted((a, b) => (a.uri < b.uri ? -1 : 1));
  return ["dart", "package", undefined]
    .map((section) => sorted.filter((each) => sectionOf(each) === section).map(directiveOf))
    .flatMap((section) => (section.length > 0 ? section.join("\n") : []));
}

interface Surroundings {
  /** The intent's other files that this one may use. */
  siblings?: DartFile[];
  testPackage?: string;
}

/** Prints the declarations under the imports that they turn out to need. */
export function writeFile(plan: Blueprint, type: ArtifactType, declarations: Code[], around: Surroundings = {}) {
  const path = plan.paths[type];
  const body = printCode(lines(...spaced(declarations)));
  const unresolved = new Set(withoutText(body).match(/(?<![\w$.#])[A-Za-z]\w*/g));
  const namesIn = (content: string) => [
    ...[...withoutText(content).matchAll(/^(?:[a-z]+ )*(?:class|enum|typedef) (\w+)/gm)].map(([, name]) => name ?? ""),
    ...(withoutText(content).match(/(?<=^(?:\w+ )?)mock\w+(?=\()/gm) ?? []),
  ];
  for (const name of namesIn(body)) unresolved.delete(name);

  const uriTo = (target: string) => uriOf(target, path, plan.context.packageName);
  const siblings = (around.siblings ?? []).filter(
    (sibling) => namesIn(sibling.content).filter((name) => unresolved.delete(name)).length > 0,
  );
  const neighbours = [...plan.types.neighbours.values()].filter(({ name }) => unresolved.delete(name));
  const ours = [...siblings.flatMap(({ content }) => namesIn(content)), ...neighbours.map(({ name }) => name)];
  const libraryOf = (name: string) => BUILT_IN_TYPES.get(name)?.library ?? (FLUTTER_PARTS.has(name) ? FLUTTER : "");
  const libraries = Map.groupBy(unresolved, libraryOf);
  for (const implicit of ["", "dart:core"]) libraries.delete(implicit);

  const isFlutters = (name: string) => FLUTTER_NAMESAKES.has(name) || libraryOf(name) === FLUTTER;
  const imports: Import[] = [
    // Code that people go on to write wants all of Flutter. A mock or a test names the little that it uses.
    ...[...libraries].map(([uri, names]) =>
      uri !== FLUTTER ? { uri } : type === "code" ? { uri, hide: ours.filter(isFlutters) } : { uri, show: names },
    ),
    ...siblings.map((sibling) => ({ uri: uriTo(sibling.path) })),
    ...[...Map.groupBy(neighbours, (neighbour) => neighbour.path)].map(([target, found]) => ({
      uri: uriTo(target),
      show: found.map(({ name }) => name),
    })),
    ...(around.testPackage ? [{ uri: around.testPackage, hide: ours.filter((name) => TEST_NAMESAKES.has(name)) }] : []),
  ];
  return {
    file: { path, content: `${[...directivesOf(imports), body].join("\n\n")}\n` },
    imports: [...new Set(neighbours.map((neighbour) => neighbour.path))],
    needsFlutter: imports.some(({ uri }) => uri.startsWith("package:flutter")),
  };
}
