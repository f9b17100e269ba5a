import { Command } from "commander";
import { expect, test } from "vitest";
import { registerCommands } from "./program";

function newProgram(): Command {
  const program = new Command("launchloom").exitOverride();
  registerCommands(program);
  return program;
}

const withDescendants = (command: Command): Command[] => [command, ...command.commands.flatMap(withDescendants)];
const leavesOf = (command: Command) => withDescendants(command).filter(({ commands }) => commands.length === 0);
const nameOf = (command: Command): string => `${command.parent ? `${nameOf(command.parent)} ` : ""}${command.name()}`;

function examplesOf(command: Command): string[] {
  let help = "";
  command.configureOutput({ writeOut: (text) => void (help += text) }).outputHelp();
  return help.match(/(?<=^ {2})launchloom .*/gm) ?? [];
}

/** The commands that an example would run, found by parsing it as typed. */
function commandsRunBy(example: string): string[] {
  const program = newProgram();
  const ran: string[] = [];
  for (const leaf of leavesOf(program)) leaf.action(() => void ran.push(nameOf(leaf)));
  program.parse(example.match(/'[^']*'|\S+/g).slice(1), { from: "user" });
  return ran;
}

test.each(withDescendants(newProgram()).map((command) => [nameOf(command), command] as const))(
  "%s --help gives a valid example of each command that it covers",
  (_name, command) => {
    expect(examplesOf(command).flatMap(commandsRunBy)).toEqual(leavesOf(command).map(nameOf));
  },
);
