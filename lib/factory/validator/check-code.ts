import type { Config } from "tailwindcss";
import type { UiModel } from "../model/schema";
import type { Target } from "../schemas";
import { checkClasses } from "./classes";
import { checkBreakpoints, CONFIG_FILE, readConfig } from "./config";
import { checkFields } from "./fields";
import type { Finding } from "./finding";
import { checkFiles, checkRouteTable } from "./react-pages";
import { checkSyntax } from "./syntax";

export interface ProjectFile {
  path: string;
  content: string | Uint8Array;
  /** It is a template's file, unchanged. */
  fixed: boolean;
}

const textsOf = (files: ProjectFile[]) =>
  new Map(files.map(({ path, content }) => [path, typeof content === "string" ? content : ""]));

async function checkReact(project: ProjectFile[], model: UiModel, config: Config): Promise<Finding[]> {
  const files = textsOf(project);
  // Our own checks have parsed the files that are copied unchanged. Their classes still depend on the tokens.
  const generated = textsOf(project.filter(({ fixed }) => !fixed));
  return [
    ...checkFiles(files, model),
    ...checkFields(files, model),
    ...(await checkClasses(files, config)),
    ...checkSyntax(generated),
    ...checkRouteTable(files, model),
  ];
}

/** Stage 5, on the files themselves, by their paths within the output folder. */
export async function checkCode(code: ProjectFile[], model: UiModel, targets: Target[]): Promise<Finding[]> {
  const read = readConfig(textsOf(code.filter(({ path }) => path === CONFIG_FILE)).get(CONFIG_FILE));
  if ("finding" in read) return [read.finding];
  const findings = checkBreakpoints(read.config, model);
  for (const target of targets) {
    const folder = `${target}/`;
    const project = code.flatMap((file) =>
      file.path.startsWith(folder) ? { ...file, path: file.path.slice(folder.length) } : [],
    );
    const found =
      target === "react"
        ? await checkReact(project, model, read.config)
        : (await import("./htmx-code")).checkHtmx(project, model);
    for (const finding of found) findings.push({ ...finding, subject: folder + finding.subject });
  }
  return findings;
}
