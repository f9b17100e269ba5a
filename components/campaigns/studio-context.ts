import { createContext, use } from "react";
import type { Call, WriteName } from "./tools";

/** What the panels need from whatever holds them, a dashboard page or a card. */
export interface Studio {
  campaignId: string;
  canEdit: boolean;
  call: Call;
  /** Calls, then shows the campaign as the call left it, with the call's notices. */
  write: Call<WriteName>;
  /** Gives an upload's id. A card may make no connections, and so has none. */
  upload?(file: File): Promise<string>;
  openLink(url: string): void;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  const studio = use(StudioContext);
  if (!studio) throw new Error("A campaign panel needs a StudioContext above it");
  return studio;
}
