import type { Config } from "tailwindcss";
import type { UiModel } from "../model/schema";
import { checkClasses } from "./classes";
import type { Finding } from "./finding";
import { checkFields } from "./fields";
import { checkFiles, checkRouteTable } from "./react-pages";
import { checkSyntax } from "./syntax";

export interface ProjectFile {
  /** Within the React project. */
  path: string;
  content: string | Uint8Array;
  fixed: boolean;
}

/** Stage 5. */
export async function checkCode(project: ProjectFile[], model: UiModel, tailwindConfig: Config): Promise<Finding[]> {
  const textsOf = (some: ProjectFile[]) =>
    new Map(some.map(({ path, content }) => [path, typeof content === "string" ? content : ""]));
  const files = textsOf(project);
  // Our own checks have parsed the files that are copied unchanged. Their classes still depend on the tokens.
  const generated = textsOf(project.filter(({ fixed }) => !fixed));

  return [
    ...checkFiles(files, model),
    ...checkFields(files, model),
    ...(await checkClasses(files, tailwindConfig)),
    ...checkSyntax(generated),
    ...checkRouteTable(files, model),
  ];
}
