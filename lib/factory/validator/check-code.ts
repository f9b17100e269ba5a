import type { Config } from "tailwindcss";
import type { UiModel } from "../model/schema";
import { checkClasses } from "./classes";
import type { Finding } from "./finding";
import { checkFields } from "./fields";
import { checkFiles, checkRouteTable } from "./react-pages";
import { checkSyntax } from "./syntax";

/** Stage 5, on the React project's text files by their paths within it. */
export async function checkCode(
  files: Map<string, string>,
  model: UiModel,
  tailwindConfig: Config,
): Promise<Finding[]> {
  const [syntax, classes] = await Promise.all([checkSyntax(files), checkClasses(files, tailwindConfig)]);
  return [
    ...checkFiles(files, model),
    ...checkFields(files, model),
    ...classes,
    ...syntax,
    ...checkRouteTable(files, model),
  ];
}
