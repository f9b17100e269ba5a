import { createSignInLink } from "@/lib/auth/sign-in-links";
import { readInstanceValue } from "@/lib/platform/database/instance-values";
import { settings } from "@/lib/platform/settings";
import { openDatabase } from "../../launcher/database";
import { applyFlags, type ServerFlags } from "../flags";
import { printResult } from "../report";

export async function loginLink(flags: ServerFlags): Promise<void> {
  applyFlags(flags);
  const database = await openDatabase("command");
  try {
    // The server may have been given a --port that this command knows nothing of.
    printResult(await createSignInLink((await readInstanceValue("baseUrl")) ?? settings().baseUrl));
  } finally {
    await database.close();
  }
}
