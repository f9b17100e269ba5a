import { PLATFORMS } from "../platforms/table";
import type { AdFormat, PlatformId } from "../schemas";
import { isEverydayWord } from "./dictionary";
import { LIST_GAP, anywhere, atEnd, atStart, either, everywhere, exactly, fold } from "./patterns";
import { chosen, withStance } from "./stance";
import type { Choice, Notes } from "./statement";
import { unique, type BriefText, type Match, type Span } from "./text";

export interface PlatformMention extends Span {
  ids: PlatformId[];
}

const NAMES: [PlatformId[], string][] = [
  [["tiktok"], either`ti[ck]{1,2}[ -]?to[ck]{1,2}s?|tt|ティックトック|тик ?ток[ае]?|틱톡|تيك توك`],
  [["facebook"], either`face ?book(?:u|a|ie)?|fb|フェイスブック|фейсбук[ае]?|페이스북|فيسبوك|脸书|फेसबुक`],
  [
    ["instagram"],
    either`instagram(?:ie|a|ma)?|insta|ig|the gram|インスタ(?:グラム)?|инстаграм[ае]?|인스타(?:그램)?|[اإ]نستغرام|इंस्टाग्राम`,
  ],
  [["facebook", "instagram"], either`meta`],
  [
    ["google"],
    either`google|ad ?words|gads|gdn|p-?max|performance max|paid search|search ads|グーグル|гугл[ае]?|구글|谷歌|جوجل`,
  ],
  [["youtube"], either`you[ -]?tube|yt|ユーチューブ|ютуб[ае]?|유튜브|يوتيوب|यूट्यूब`],
  [["linkedin"], either`linked[ -]?in`],
  [["x"], either`twitter|x|ツイッター|твиттер[ае]?|트위터|تويتر`],
  [["snapchat"], either`snap[ -]?chat|snap|سناب شات`],
  [["pinterest"], either`pinterest|promoted pins`],
  [["reddit"], either`(?:sub)?reddits?`],
];
const NAME_TESTS = NAMES.map(([ids, names]) => ({ ids, names: exactly(names) }));
const CANDIDATE = everywhere(`(?:${NAMES.map(([, names]) => names).join("|")}|[tfigylspr][a-z]{4,9})`);

const MISSPELT: [string, PlatformId][] = [
  ...(
    ["tiktok", "facebook", "instagram", "google", "youtube", "linkedin", "snapchat", "pinterest", "reddit"] as const
  ).map((id): [string, PlatformId] => [id, id]),
  ["twitter", "x"],
];
const USERS = exactly(either`googled|googler|youtuber|tiktoker`);

/** Whether one insertion, deletion, replacement or swap turns `a` into `b`. */
function isOneSlipFrom(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return (
    at > 0 &&
    (swapped ||
      a.slice(at + 1) === b.slice(at + 1) ||
      a.slice(at) === b.slice(at + 1) ||
      a.slice(at + 1) === b.slice(at))
  );
}

function idsOf(word: string): PlatformId[] | undefined {
  const named = NAME_TESTS.find(({ names }) => names.test(word));
  if (named || isEverydayWord(word) || USERS.test(word)) return named?.ids;
  const near = MISSPELT.find(([name]) => isOneSlipFrom(word, name));
  return near && [near[1]];
}

const INTRODUCED = atEnd(
  either`^[^a-z\d]{0,4}|on|via|want|run|do|to|from|between|for|use|using|try|and|or|not|no|only|just|still|plus|add|drop|skip|but|of|with|is|across|auf|und|en|y|sur|et|su|e|op|[,:/+&(]|\d%`,
);
const AS_CHANNEL = atStart(either`ads?|campaigns?|only|\(?(?:formerly )?twitter|広告`);
const ANOTHER_PRODUCT = atStart(
  either`play|sheets|docs|drive|calendar|analytics|maps|reviews?|workspace|chrome|cloud|pixel|meet|home|quest|descriptions?|tags?|[a-z]{0,7} ?(?:add-on|plugin|integration)`,
);
const OWN_PRESENCE = atStart(
  either`(?:'s )?(?:page|group|account|profile|channel|followers|following|fans|presence|handle|bio|shop)`,
);
const FOLLOWING = atEnd(
  either`(?:followers|subscribers|fans|following|viral|reviews) on|(?:followers|subscribers) for (?:our|my)`,
);

/** Short names are also ordinary words: "Gen X", "snap up", "la meta es vender". */
function isPlatform(brief: BriefText, match: Match): boolean {
  const [before, after] = [brief.before(match, "sentence"), brief.after(match)];
  const product = ANOTHER_PRODUCT.exec(after)?.[0];
  if (product) brief.claim({ start: match.start, end: match.end + product.length });
  if (product) return false;
  if (AS_CHANNEL.test(after)) return true;
  switch (match.text) {
    case "x":
      return (
        INTRODUCED.test(before) &&
        !/^(?:-[a-z]| ?\d+(?![\d,.]*[%k$€]| ?-))/.test(after) &&
        (brief.isCapitalised(match) || !/^ (?!and|or|for|with|to)[a-z]/.test(after))
      );
    case "snap":
    case "tt":
      return INTRODUCED.test(before) && !/^(?:-| (?:up|a|the|photos?|pics?|peas?|on)\b)/.test(after);
    case "meta":
      return (
        !/^-[a-z]{2,8}\b(?<!ads|kampagne)/.test(after) &&
        (!["es", "pt", "it"].includes(brief.language) ||
          !(/^ ?(?::|es |e |de |principal)/.test(after) || /\b(?:la|a|mi|nuestra|nossa|minha) $/.test(before)))
      );
    default:
      return true;
  }
}

const UNSUPPORTED = everywhere(
  either`(?:bing|microsoft|amazon|spotify|twitch|quora|nextdoor|taboola|outbrain|telegram|wechat|threads|bluesky|apple search|tv|radio)(?= ads)|(?<=(?:advertise|ads|campaign|spend|\d) on )(?:bing|amazon|spotify|twitch|quora|nextdoor|taboola|outbrain|telegram|wechat|threads|bluesky|tv|radio)`,
);

export function readPlatforms(brief: BriefText, notes: Notes): Choice<PlatformId> & { mentions: PlatformMention[] } {
  const found = brief.find(CANDIDATE).flatMap((match) => {
    const ids = idsOf(match.text);
    return ids && isPlatform(brief, match) ? [{ start: match.start, end: match.end, ids }] : [];
  });
  // In "Meta (Instagram only)" the bracket narrows the name before it.
  const named = found.filter((mention, index) => {
    const next = found[index + 1];
    return !(
      mention.ids.length > 1 &&
      next &&
      mention.ids.includes(next.ids[0] ?? "x") &&
      /^ \((?:just |only )?$/.test(brief.between(mention, next))
    );
  });
  const all = withStance(brief, named).map((mention) => {
    const isOwn = OWN_PRESENCE.test(brief.after(mention)) || FOLLOWING.test(brief.before(mention));
    return isOwn && mention.stance === "wanted" ? { ...mention, stance: "passing" as const } : mention;
  });
  const rejected = unique(all.filter(({ stance }) => stance === "rejected").flatMap(({ ids }) => ids));
  const mentions = chosen(all).filter(({ ids }) => ids.some((id) => !rejected.includes(id)));
  for (const mention of found) brief.claim(mention);
  for (const mention of mentions) notes.evidence.push({ field: "platform", text: brief.quote(mention) });

  const [unsupported] = brief.find(UNSUPPORTED);
  if (unsupported) {
    brief.claim(unsupported);
    const question = `Launchloom does not make ads for ${brief.quote(unsupported)}. Should another platform take its place?`;
    notes.doubts.push({ field: "platform", question });
  }
  return {
    wanted: unique(mentions.flatMap(({ ids }) => ids)).filter((id) => !rejected.includes(id)),
    rejected,
    mentions,
  };
}

const FORMAT_WORDS = Object.entries({
  search: either`search|(?<=google )shopping|suche|suchanzeigen|búsqueda|ad ?words`,
  display: either`display|banners?|gdn`,
  carousel: either`carr?ousels?|karussell|carrusel|carrossel`,
  story: either`stories|story ads?|historias`,
  video: either`v[ií]d[eé]os?(?! ?-?(?:views?|plays?|completions?|games?|calls?|edit|aufrufe|course))|reels?|shorts(?= ads?|$|[,.+])|pre-?rolls?|in-?stream|bumpers?|動画`,
  image: either`(?:image|photo|static) ads?|statics?|stills|single image`,
}).map(([format, words]) => ({ format: format as AdFormat, pattern: everywhere(words) }));
const VIEWS_OF = anywhere(either`vues|visualizaciones|reproducciones|visualizações|views`);

/** A format next to a platform's name is that platform's. One on its own is for all that offer it. */
export function readFormats(
  brief: BriefText,
  mentions: PlatformMention[],
  platforms: PlatformId[],
): Partial<Record<PlatformId, AdFormat>> {
  const formats: Partial<Record<PlatformId, AdFormat>> = {};
  const nearby = mentions.slice(0, 20);
  for (const { format, pattern } of FORMAT_WORDS) {
    const matches = [...brief.folded.matchAll(pattern)]
      .slice(0, 20)
      .map((match) => ({ start: match.index, end: match.index + match[0].length }));
    for (const match of withStance(brief, matches)) {
      if (match.stance !== "wanted" || VIEWS_OF.test(brief.before(match).slice(-20))) continue;
      const owner = nearby.find(
        (mention) =>
          mention.start <= match.start &&
          LIST_GAP.test(brief.between(mention, match)) &&
          !brief.between(mention, match).includes(","),
      );
      for (const id of owner?.ids ?? platforms) {
        if (PLATFORMS[id].formats.includes(format)) formats[id] = owner ? format : (formats[id] ?? format);
      }
      brief.claim(match);
    }
  }
  return formats;
}

/** The platforms that a name on its own stands for: "TikTok", "Google Ads", "Meta". */
export function platformsNamed(name: string): PlatformId[] | undefined {
  return idsOf(
    fold(name)
      .trim()
      .replace(/ (?:ads|search|display)$/, ""),
  );
}
