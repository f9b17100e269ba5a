import type { Node, Parser } from "web-tree-sitter";
import { packagePath } from "@/lib/platform/package-root";

let loading: Promise<Parser> | undefined;

async function loadParser(): Promise<Parser> {
  // Bundlers rewrite an imported createRequire, and both WebAssembly files must be found on disk.
  const load = process.getBuiltinModule("node:module").createRequire(packagePath("package.json"));
  const treeSitter: typeof import("web-tree-sitter") = load("web-tree-sitter");
  await treeSitter.Parser.init();
  const grammar = await treeSitter.Language.load(load.resolve("@repomix/tree-sitter-wasms/out/tree-sitter-dart.wasm"));
  return new treeSitter.Parser().setLanguage(grammar);
}

/** Parses the source for the length of `read`. The tree lives in WebAssembly memory, so no node may outlast it. */
export async function withSyntaxTree<Result>(source: string, read: (root: Node) => Result): Promise<Result> {
  const parser = await (loading ??= loadParser());
  const tree = parser.parse(source);
  if (!tree) throw new Error("tree-sitter has no language.");
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
