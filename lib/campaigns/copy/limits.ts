import { cited, severityOf } from "../findings/wording";
import { PLATFORMS } from "../platforms/table";
import { countEmoji, hasLink, textLength } from "../platforms/text-length";
import type { EditorialRule } from "../platforms/types";
import type { Finding, PlatformId } from "../schemas";

export type TextField = "headline" | "body";

/** What each rule objects to in a text, if anything. */
const EDITORIAL: Record<EditorialRule, (text: string, field: TextField) => string | false> = {
  hashtags: (text) => /#[\p{L}\d]/u.test(text) && "hashtags",
  mentions: (text) => /@\w/.test(text) && "@ mentions",
  links: (text) => hasLink(text) && "links",
  braces: (text) => /[{}]/.test(text) && "braces",
  gimmicks: (text, field) =>
    (/[!?]{2}/.test(text) && "repeated punctuation") ||
    (/[\uff66-\uff9f]/.test(text) && "half-width katakana") ||
    (/(?:\d[ ().-]{0,2}){10}/.test(text) && "phone numbers") ||
    (/\b\p{Lu}{4,} \p{Lu}{3,}\b|\b(?:FREE|SALE|NOW)\b/u.test(text) && "words in capitals for emphasis") ||
    (field === "headline" && text.includes("!") && "exclamation marks in a headline") ||
    (text.split("!").length > 2 && "more than one exclamation mark"),
};

function lengthFindings(
  platform: PlatformId,
  field: TextField,
  text: string,
  where: Pick<Finding, "field"> & { name: string },
): Finding[] {
  const { name, text: rules } = PLATFORMS[platform];
  const { label, max, min = 0, recommended = max, source } = rules[field];
  const length = textLength(platform, text);
  const counted = length === [...text].length ? `${length} characters` : `${length} characters as ${name} counts them`;
  const finding = (severity: Finding["severity"], rule: string, suggestion: string): Finding => {
    return {
      severity,
      field: where.field,
      message: `${where.name} has ${counted}; ${rule}.`,
      suggestions: [suggestion],
    };
  };
  if (length > max)
    return [
      cited(
        source,
        finding("error", `the limit for ${label.toLowerCase()} on ${name} is ${max}`, `Shorten it by ${length - max}.`),
      ),
    ];
  if (length < min) return [cited(source, finding("error", `${name} needs at least ${min}`, "Say a little more."))];
  return length > recommended
    ? [
        finding(
          "warning",
          `${name} may cut it off after ${recommended}`,
          `Put what matters in the first ${recommended}.`,
        ),
      ]
    : [];
}

/** How one headline or body text breaks one platform's rules. `index` is its place among the variations. */
export function textFindings(platform: PlatformId, field: TextField, text: string, index = 0): Finding[] {
  const {
    name,
    text: { forbids = [], maxEmoji = Infinity, editorialSource },
  } = PLATFORMS[platform];
  const where =
    field === "headline"
      ? { field: `headlines.${index}`, name: `Headline ${index + 1}` }
      : { field: `bodyText.${index}`, name: `Body text ${index + 1}` };
  // A headline that is only drawn on the image is outside the rules for the platform's own fields.
  const isOnImageOnly = field === "headline" && platform === "tiktok";
  const objections = [
    countEmoji(text) > maxEmoji && (maxEmoji === 0 ? "emoji" : `more than ${maxEmoji} emoji`),
    ...forbids.map((rule) => EDITORIAL[rule](text, field)),
  ].filter((objection) => objection !== false);
  const editorial =
    !editorialSource || isOnImageOnly
      ? []
      : objections.map((objection) =>
          cited(editorialSource, {
            severity: severityOf(editorialSource),
            field: where.field,
            message: `${where.name} has ${objection}, which ${name} does not allow.`,
            suggestions: ["Reword it."],
          }),
        );
  return [...lengthFindings(platform, field, text, where), ...editorial];
}
