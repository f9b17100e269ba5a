import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import path from "node:path";
import { build, stop, type Loader, type Plugin } from "esbuild";

/** A generated React project, by paths from its root. */
export type Project = ReadonlyMap<string, string | Uint8Array>;

/** Stands in for src/main.tsx. An opaque origin has no storage, and signing in must not leave the page. */
const ENTRY = `
import { createRoot } from "react-dom/client";
import { createHashRouter } from "react-router";
import { createSampleApi } from "sample-api";
import { createApp } from "./app";
import { config } from "./config";
import { navigation } from "./navigation";
import { routes } from "./routes";

const kept = new Map();
const storage = { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, value), removeItem: (key) => kept.delete(key) };
const transport = { baseUrl: "", fetch: createSampleApi(JSON.parse(document.getElementById("samples").textContent)) };
const local = config.signIn.filter(({ kind }) => ["keys", "basic", "headers"].includes(kind));
const signIn = local.length > 0 ? local : [{ kind: "basic", label: "User name and password" }];
const app = createApp({ config: { ...config, signIn }, navigation, routes }, { createRouter: createHashRouter, storage, transport });
createRoot(document.getElementById("root")).render(app);
`;

const ENTRY_PATH = "src/preview.tsx";
const ENDINGS = ["", ".tsx", ".ts", "/index.ts"];

/** Finds every import among the project's files, and never on disk. Packages are left to the page's `require`. */
function inMemory(project: Project): Plugin {
  return {
    name: "in-memory",
    setup(bundler) {
      bundler.onResolve({ filter: /^[./]/ }, ({ path: wanted, importer }) => {
        const stem = path.posix.join(path.posix.dirname(importer), wanted);
        const found = ENDINGS.map((ending) => stem + ending).find((file) => project.has(file));
        return found ? { path: found, namespace: "project" } : { errors: [{ text: `There is no file ${stem}.` }] };
      });
      bundler.onLoad({ filter: /./, namespace: "project" }, ({ path: file }) => {
        const loader = (/\.(tsx?)$/.exec(file)?.[1] ?? "dataurl") as Loader;
        return { contents: project.get(file) ?? "", loader };
      });
    },
  };
}

async function translate(project: Project): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`./${ENTRY_PATH}`],
    plugins: [inMemory(new Map(project).set(ENTRY_PATH, ENTRY))],
    bundle: true,
    external: ["*"],
    format: "cjs",
    platform: "browser",
    jsx: "automatic",
    target: "es2022",
    minify: true,
    define: { "import.meta.env.BASE_URL": '"/"' },
    tsconfigRaw: {},
    logLevel: "silent",
    write: false,
  });
  return `((require) => {${outputFiles[0]?.text}})((name) => previewLibraries[name]);`;
}

/** The project's code as one script. esbuild only translates it; nothing of it runs here. */
export async function bundleApp(project: Project): Promise<string> {
  // esbuild starts a process, which would stay a zombie if this thread ended without having seen it exit.
  let child: ChildProcess | undefined;
  const remember = (message: unknown) => void (child = (message as { process: ChildProcess }).process);
  subscribe("child_process", remember);
  const translated = translate(project);
  unsubscribe("child_process", remember);
  try {
    return await translated;
  } finally {
    await stop();
    child?.ref();
    if (child?.exitCode === null && child.signalCode === null) await once(child, "exit");
  }
}
