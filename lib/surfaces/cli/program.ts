import { InvalidArgumentError, Option, type Command } from "commander";

// Each action imports its code when it runs, so that no command pays for another's start-up.

function parsePort(value: string): string {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= 65_535) return value;
  throw new InvalidArgumentError("Give a number from 1 to 65535.");
}

const dataDirOption = () => new Option("--data-dir <dir>", "the folder of the private database");
const listExamples = (lines: string[]) =>
  [`\nExample${lines.length > 1 ? "s" : ""}:`, ...lines.map((line) => `launchloom ${line}`)].join("\n  ");

export function registerCommands(program: Command): void {
  const examples: string[] = [];
  function example(line: string): string {
    examples.push(line);
    return listExamples([line]);
  }
  const examplesUnder = (group: string) => () => listExamples(examples.filter((line) => line.startsWith(group)));
  program.addHelpText("after", examplesUnder(""));

  program
    .command("start")
    .description("run the database, the app and a worker")
    .option("--port <number>", "the port to listen on (default: 3000)", parsePort)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .addOption(dataDirOption())
    .addOption(new Option("--dev", "reload pages as their source changes").hideHelp())
    .addHelpText("after", example("start --port 4000"))
    .action(async (options) => (await import("./commands/start")).start(options));

  program
    .command("worker")
    .description("run a job worker alone")
    .addOption(dataDirOption())
    .addHelpText("after", example("worker"))
    .action(async (options) => (await import("./commands/worker")).worker(options));

  program
    .command("token")
    .description("manage personal tokens as the operator")
    .addHelpText("after", examplesUnder("token "))
    .command("create")
    .description("print a new personal token, making the user if need be")
    .requiredOption("--email <address>", "whose token it is")
    .option("--read-only", "allow no writes")
    .addOption(dataDirOption())
    .addHelpText("after", example("token create --email you@example.com"))
    .action(async (options) => (await import("./commands/token-create")).tokenCreate(options));

  program
    .command("login-link")
    .description("print a new sign-in link for the local owner")
    .addOption(dataDirOption())
    .addHelpText("after", example("login-link"))
    .action(async (options) => (await import("./commands/login-link")).loginLink(options));

  program
    .command("backup")
    .description("save all rows and files as of one moment, also while the server runs")
    .argument("<file>", "the backup to write")
    .addOption(dataDirOption())
    .addHelpText("after", example("backup launchloom-backup.zip"))
    .action(async (file, options) => (await import("./commands/backup")).backup(file, options));

  program
    .command("restore")
    .description("fill an empty data folder or database from a backup")
    .argument("<file>", "the backup to read")
    .addOption(dataDirOption())
    .addHelpText("after", example("restore launchloom-backup.zip --data-dir restored"))
    .action(async (file, options) => (await import("./commands/restore")).restore(file, options));

  program
    .command("call")
    .description("call a tool on the server at LAUNCHLOOM_URL, with LAUNCHLOOM_TOKEN")
    .argument("<tool>", "the tool's name")
    .argument("[json]", "its input; @file reads it from a file")
    .addHelpText("after", example(`call create_project '{"name": "Spring launch"}'`))
    .action(async (tool, json) => (await import("./commands/call")).call(tool, json));

  program
    .command("mcp")
    .description("serve MCP over stdio, as a bridge to the server at LAUNCHLOOM_URL")
    .option("--toolsets <names>", "offer only these toolsets, with commas between them")
    .option("--read-only", "offer only the tools that read")
    .addHelpText("after", example("mcp --toolsets factory,campaigns"))
    .action(async (options) => (await import("./commands/mcp")).mcp(options));

  program
    .command("generate")
    .description("turn an OpenAPI document into an app, with no server")
    .argument("<openapi>", "a file, a ZIP or a URL")
    .requiredOption("--out <dir>", "the folder to write")
    .option("--tokens <file>", "a token file to take the look from")
    .option("--project <name>", "take the brand from this project on the server at LAUNCHLOOM_URL")
    .addOption(new Option("--target <target>", "what to generate").choices(["react", "htmx", "both"]))
    .option("--overrides <file>", "a file that amends the inferred pages")
    .option("--name <name>", "the app's title")
    .option("--package-name <name>", "the name in the app's package.json")
    .option("--base-route <path>", "the path that the app is served under")
    .option("--api-base-url <url>", "the API's address when API_BASE_URL is not set")
    .option("--dry-run", "say what would change, and write nothing")
    .option("--check", "exit 1 if the folder is out of date")
    .addOption(new Option("--watch", "generate again whenever an input changes").conflicts("check"))
    .addOption(new Option("--advise", "ask the configured model about labels, groups and columns").conflicts("check"))
    .addHelpText("after", example("generate openapi.yaml --out my-app"))
    .action(async (openapi, options) => (await import("./commands/generate")).generate(openapi, options));

  const intents = program
    .command("intents")
    .description("keep a Dart project's Semantic Intents in step")
    .addHelpText("after", examplesUnder("intents "));
  intents
    .command("check")
    .description("check the intents, and that each is in step with its code, with no server")
    .argument("<dir>", "the folder that holds lib/")
    .option("--json", "print the intents and problems as JSON")
    .option("--strict", "also fail on warnings, and on intents that have no code")
    .addHelpText("after", example("intents check ."))
    .action(async (dir, options) => (await import("./commands/intents-check")).intentsCheck(dir, options));
  intents
    .command("sync")
    .description("sync lib/ both ways with a project on the server at LAUNCHLOOM_URL")
    .argument("<dir>", "the folder that holds lib/")
    .option("--project <name>", "the project (default: the one last synced, or your default)")
    .option("--watch", "keep syncing as either side changes")
    .option("--dry-run", "say what would change, and change nothing")
    .addHelpText("after", example("intents sync . --watch"))
    .action(async (dir, options) => (await import("./commands/intents-sync")).intentsSync(dir, options));
  intents
    .command("accept")
    .description("record intents and their code as in step in intents.lock, with no server")
    .argument("<dir>", "the folder that holds lib/")
    .argument("[paths...]", "the intents (default: all)")
    .addHelpText("after", example("intents accept . lib/user.intent.yaml"))
    .action(async (dir, paths) => (await import("./commands/intents-accept")).intentsAccept(dir, paths));

  program
    .command("capture")
    .description("read a brand from a web page, with no server")
    .argument("<url>", "the page, with or without its scheme")
    .option("--json", "print the brand as JSON")
    .option("--no-third-party", "load nothing from any host but the page's own")
    .addHelpText("after", example("capture example.com --json"))
    .action(async (url, options) => (await import("./commands/capture")).capture(url, options));
}
