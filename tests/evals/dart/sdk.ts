import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

export interface SourceFile {
  path: string;
  content: string;
}

const NO_ANALYTICS = "--suppress-analytics";

/** The folder of the Dart SDK: `DART_SDK`, or that of the `dart` on PATH. */
export function findDartSdk(): string {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).find((bin) => existsSync(path.join(bin, "dart")));
  const sdk = process.env.DART_SDK ?? (onPath && path.resolve(realpathSync(path.join(onPath, "dart")), "../.."));
  if (sdk) return sdk;
  throw new Error("This needs Dart: run `micromamba create -p DIR -c conda-forge dart-sdk` and set DART_SDK=DIR.");
}

/** A Dart package in a folder, whose dependencies are the stand-ins. Nothing is fetched. */
export class DartProject {
  readonly #folder: string;

  constructor(folder: string, files: SourceFile[]) {
    this.#folder = folder;
    const standIns = pathToFileURL(path.join(import.meta.dirname, "../fixtures/dart/")).href;
    const packages = [
      { name: "app", rootUri: "../", packageUri: "lib/" },
      ...["test", "flutter", "flutter_test"].map((name) => ({ name, rootUri: `${standIns}${name}/` })),
    ].map((each) => ({ ...each, languageVersion: "3.8" }));
    this.#write({ path: ".dart_tool/package_config.json", content: JSON.stringify({ configVersion: 2, packages }) });
    for (const file of files) this.#write(file);
  }

  #write(file: SourceFile) {
    mkdirSync(path.dirname(path.join(this.#folder, file.path)), { recursive: true });
    writeFileSync(path.join(this.#folder, file.path), file.content);
  }

  #dart(...args: string[]) {
    return spawnSync(path.join(findDartSdk(), "bin", "dart"), args, {
      cwd: this.#folder,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      env: { HOME: this.#folder, CI: "true", DART_SUPPRESS_ANALYTICS: "true" },
    });
  }

  /** Formats in place, and gives the files that the formatter refused and those that it changed. */
  format(files: SourceFile[]) {
    const { status, stderr } = this.#dart(NO_ANALYTICS, "format", "lib", "test");
    const refused = files.filter((file) => stderr.includes(` of ${file.path}:`));
    if (status !== 0 && refused.length === 0) throw new Error(stderr);
    const changed = files.filter((file) => readFileSync(path.join(this.#folder, file.path), "utf8") !== file.content);
    return { refused, changed };
  }

  /** Compiles the files as one program and runs the tests among them. */
  compileAndTest(files: SourceFile[]) {
    const uriOf = (file: SourceFile) =>
      encodeURI(file.path)
        .replace(/^lib\//, "package:app/")
        .replaceAll("$", "%24");
    const imports = files.map((file, index) => `import "${uriOf(file)}" as f${index};`);
    const mains = files.flatMap((file, index) => (/^void main\(/m.test(file.content) ? `f${index}.main();` : []));
    const content = `import "package:test/test.dart";\n${imports.join("\n")}\nvoid main() { ${mains.join("\n")} runTests(); }`;
    this.#write({ path: "all.dart", content });
    const compiled = this.#dart(
      NO_ANALYTICS,
      "compile",
      "kernel",
      "--packages=.dart_tool/package_config.json",
      "all.dart",
    );
    const output = compiled.stdout + compiled.stderr;
    if (compiled.status !== 0) return { errors: output.match(/^.*Error: .*$/gm) ?? [output], passed: 0, failed: [] };
    const results = this.#dart("all.dill").stdout.split("\n");
    const passed = results.filter((line) => line === "PASS").length;
    return { errors: [], passed, failed: results.filter((line) => line.startsWith("FAIL")) };
  }
}
