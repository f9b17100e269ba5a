import { createPersonalToken } from "@/lib/auth/personal-tokens";
import { ensureUser } from "@/lib/auth/users";
import { AppError } from "@/lib/platform/errors";
import { openDatabase } from "../../launcher/database";
import { applyFlags, type ServerFlags } from "../flags";
import { printResult } from "../report";

export async function tokenCreate(flags: ServerFlags & { email: string; readOnly?: boolean }): Promise<void> {
  if (!/^[^\s@]+@[^\s@]+$/.test(flags.email.trim())) {
    throw new AppError("VALIDATION_ERROR", `"${flags.email}" is not an email address.`, {
      suggestions: ["Give one such as you@example.com, or owner@localhost for the local owner."],
    });
  }
  applyFlags(flags);
  const database = await openDatabase("command");
  try {
    const user = await ensureUser(flags.email);
    const { secret } = await createPersonalToken(user.id, { name: "Command line", readOnly: flags.readOnly ?? false });
    printResult(secret);
  } finally {
    await database.close();
  }
}
