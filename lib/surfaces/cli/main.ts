import { Command, CommanderError } from "commander";
import { version } from "@/package.json";
import { registerCommands } from "./program";
import { EXIT_USAGE, reportFailure } from "./report";

const program = new Command("launchloom")
  .description("Turns a brand, an OpenAPI document and a brief into a working app and finished ads.")
  .version(version)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride();
registerCommands(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  else process.exitCode = reportFailure(error);
});
