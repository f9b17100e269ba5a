import * as z from "zod";
import { Attachment } from "@/lib/chat/schemas";
import type { Draft } from "./transport";

export const NO_DRAFT: Draft = { message: "", attachments: [] };

const Stored = z.object({ message: z.string(), attachments: z.array(Attachment) });

// Kept in the browser, so that a draft survives a reload and signing in again. Storage may be full or forbidden.

export function loadDraft(place: string): Draft {
  try {
    return Stored.parse(JSON.parse(localStorage.getItem(`chat-draft:${place}`) ?? ""));
  } catch {
    return NO_DRAFT;
  }
}

export function storeDraft(place: string, draft: Draft): void {
  try {
    if (draft.message || draft.attachments.length > 0)
      localStorage.setItem(`chat-draft:${place}`, JSON.stringify(draft));
    else localStorage.removeItem(`chat-draft:${place}`);
  } catch {
    // The draft still stands on the page.
  }
}
