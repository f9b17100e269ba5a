const ENGLISH = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
// Codes that Unicode knows but that are not countries.
const NOT_COUNTRIES = new Set(["EU", "EZ", "UN", "QO", "XA", "XB", "ZZ", "AC", "CP", "CQ", "DG", "EA", "IC", "TA"]);

const isCurrent = (code: string) => new Intl.Locale("und", { region: code }).region === code;

export const COUNTRY_CODES = new Set(
  LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => ENGLISH.of(code) !== undefined && isCurrent(code) && !NOT_COUNTRIES.has(code),
  ),
);

export function countryName(code: string): string {
  return (ENGLISH.of(code) ?? code).replace(/ SAR China| \(.*\)/, "");
}
