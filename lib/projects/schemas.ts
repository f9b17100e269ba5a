import * as z from "zod";

export const Role = z.enum(["owner", "editor", "viewer"]);

/** The `project` field of an operation's input. */
export const ProjectRef = z.string().optional().describe("Project name or id; omit for your default project");

/** One line of text that a person chose to call something by. */
export const Label = (longest: number) =>
  z
    .string()
    .trim()
    .normalize("NFC")
    .min(1, "Give a name")
    .max(longest, `Use at most ${longest} characters`)
    .refine((name) => name.isWellFormed() && !/\p{Cc}/u.test(name), "Use one line, with no control characters");

export const ProjectName = Label(200).describe("The project's name");

export const Project = z.object({
  id: z.string().describe("The project's id"),
  name: z.string().describe("The project's name"),
  role: Role.describe("Your role in it"),
  isDefault: z.boolean().describe("Whether your calls go here when they name no project"),
});
export type Project = z.infer<typeof Project>;

export const LARGEST_UPLOAD_BYTES = 32 * 1024 * 1024;
