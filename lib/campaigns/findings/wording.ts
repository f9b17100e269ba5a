import { PER_DOLLAR, RATES_DATE } from "../platforms/rates";
import type { Source } from "../platforms/sources";
import { PLATFORMS } from "../platforms/table";
import type { Finding, PlatformId } from "../schemas";

export function money(amount: number, currency = "USD"): string {
  const isWhole = amount >= 100 || Number.isInteger(amount);
  return amount.toLocaleString("en-US", { style: "currency", currency, ...(isWhole && { maximumFractionDigits: 0 }) });
}

export const count = (value: number): string => value.toLocaleString("en-US", { maximumFractionDigits: 0 });

/** An estimate, to two significant figures. */
export const roughly = (value: number): string => count(Math.floor(Number(value.toPrecision(2))));

export function listed(items: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

export const platformNames = (ids: PlatformId[]): string[] => ids.map((id) => PLATFORMS[id].name);

/** The sentence that states the rate behind a comparison, or nothing for US dollars. */
export function rateNote(currency: string): string {
  return currency === "USD"
    ? ""
    : ` This takes $1 as ${PER_DOLLAR[currency]} ${currency}, a rounded rate of ${RATES_DATE}.`;
}

/** A finding whose message ends with its source, so that the two cannot be parted. */
export function cited({ name, date }: Source, finding: Finding): Finding {
  return { ...finding, message: `${finding.message} Source: ${name} (${date}).`, source: { name, date } };
}

/** Breaking a rule is an error only where the platform itself publishes the rule. */
export const severityOf = ({ official }: Source): Finding["severity"] => (official ? "error" : "warning");
