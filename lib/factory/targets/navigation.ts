import type { UiModel } from "../model/schema";
import { restates, summarize } from "./words";

const APP_DESCRIPTION_LENGTH = 240;
const LINK_DESCRIPTION_LENGTH = 60;

export const appDescription = ({ app }: UiModel) => summarize(app.description, APP_DESCRIPTION_LENGTH);

/** What the overview says under a link, if its resource's description adds anything. */
export function linkDescription(description: string | undefined, label: string): string | undefined {
  const summary = summarize(description, LINK_DESCRIPTION_LENGTH);
  return summary && !restates(summary, label) ? summary : undefined;
}
