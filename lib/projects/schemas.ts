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

/** How long an invitation waits, and a deleted project can be restored. */
export const KEPT_DAYS = 30;

export const GuestRole = Role.exclude(["owner"]);
export type GuestRole = z.infer<typeof GuestRole>;

export const Address = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@,;<>]+@[^\s@,;<>]+$/, "Give one email address, such as name@example.com");

export const Member = z.object({ userId: z.string(), name: z.string(), email: z.string().nullable(), role: Role });
export type Member = z.infer<typeof Member>;

export const SentInvitation = z.object({ id: z.string(), email: z.string(), role: GuestRole });
export type SentInvitation = z.infer<typeof SentInvitation>;

export const ReceivedInvitation = z.object({
  id: z.string(),
  projectName: z.string(),
  from: z.string(),
  role: GuestRole,
});
export type ReceivedInvitation = z.infer<typeof ReceivedInvitation>;

export const DeletedProject = z.object({ id: z.string(), name: z.string(), deletedAt: z.string() });
export type DeletedProject = z.infer<typeof DeletedProject>;
