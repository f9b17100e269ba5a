// Everything here is safe for the browser.
export { buttonText, callToActionOn } from "./calls-to-action";
export { formatOf, formatRules, placementsOf } from "./formats";
export { KPI_LABELS } from "./kpis";
export { DEFAULT_FLIGHT_DAYS, dailyBudget, statedDays } from "./schedule";
export { PLATFORMS } from "./table";
export { textCounts, textLength } from "./text-length";
export type { Placement } from "./types";
