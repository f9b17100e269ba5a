import type { Toolset } from "@/lib/platform/operation/context";
import type { Attachment } from "../schemas";
import type { ToolInfo } from "../tool-info";

const words = (list: string) => new RegExp(`\\b(?:${list.trim().split(/\s+/).join("|")})s?\\b`, "i");

const CUES: Record<Toolset, RegExp[]> = {
  projects: [words("project workspace upload")],
  references: [
    words(`brand(?:ing)? rebrand colou?r palette font typeface typography logo theme token reference capture site
      website homepage tailwind css figma radius spacing style look.and.feel`),
    /#[\da-f]{3,8}\b|\bhttps?:\/\/(?!\S*(?:\.ya?ml|\.json|api-docs)\b)|\b[\w-]+\.(?:com|org|net|io|dev|app|co)\b(?!\/)/i,
  ],
  factory: [
    words(`openapi swagger api spec(?:ification)? front.?end react htmx admin dashboard endpoint factory preview
      roll.?back ui-model generated.(?:app|code|file|page) (?:the|that|last|latest).(?:run|build) download`),
    /\b(?:build|generate|make|create|regenerate|scaffold)\b[^.\n]{0,20}\b(?:an?|the|my|web) app\b|\bhttps?:\S+\.(?:ya?ml|json)\b/i,
  ],
  campaigns: [
    words(`ad advert(?:is|iz)?(?:e|ing|ement)? campaign brief budget audience headline copy creative banner composite
      promote marketing call.to.action cta tiktok facebook instagram youtube linkedin snapchat pinterest reddit twitter
      ctr cpc cpm cpa cpi roas image picture`),
  ],
  intents: [words("intent dart flutter widget mock yaml.file")],
  utilities: [
    words("dice roll fortune calculate divided?"),
    /\d(?:\s*[+*×÷]\s*| (?:[-/x]|plus|minus|times) )\d|\b\d*d\d+\b/i,
  ],
};

const BY_ATTACHMENT: Record<Attachment["kind"], Toolset[]> = {
  openapi: ["factory"],
  tokens: ["references"],
  image: ["campaigns"],
  text: [],
};

/** Where each kind of work begins. Calling one of them brings in the rest of its toolset. */
const FIRST_STEPS = new Set([
  "list_projects",
  "capture_reference",
  "get_brand",
  "generate_app",
  "parseCampaignRequest",
  "getCampaignHistory",
  "list_intents",
]);

/** In a longer message, what looks like a sum or a roll says nothing of what is wanted. */
const LONGEST_ASIDE = 60;

export interface TurnSigns {
  text: string;
  attachments: Attachment[];
  /** The tools that the turn has called. */
  called: string[];
}

/** What is asked for stands at one end of a long message, and a pasted document between would point everywhere. */
const endsOf = (text: string) => (text.length > 3000 ? `${text.slice(0, 2000)}\n${text.slice(-1000)}` : text);

function toolsetsOf({ attachments, called, ...turn }: TurnSigns, tools: ToolInfo[]): string[] {
  const text = endsOf(turn.text);
  return [
    ...Object.entries(CUES).flatMap(([toolset, cues]) => (cues.some((cue) => cue.test(text)) ? toolset : [])),
    ...attachments.flatMap(({ kind }) => BY_ATTACHMENT[kind]),
    ...tools.flatMap(({ name, toolset }) => (called.includes(name) || text.includes(name) ? toolset : [])),
  ];
}

/**
 * The tools to offer: utilities, what this turn points to, and what the conversation was last about. A message that
 * points nowhere, as one in another language may, gets the first step of each kind of work as well.
 */
export function chooseTools(tools: ToolInfo[], current: TurnSigns, earlier: TurnSigns[]): ToolInfo[] {
  const own = toolsetsOf(current, tools);
  const isWork = (turn: TurnSigns) => toolsetsOf(turn, tools).some((toolset) => toolset !== "utilities");
  const last = earlier.findLast(isWork);
  const toolsets = new Set(["utilities", ...own, ...(last ? toolsetsOf(last, tools) : [])]);
  const asked = { ...current, called: [] };
  const isAside = current.text.length <= LONGEST_ASIDE && toolsetsOf(asked, tools).length > 0;
  const isUnclear = !isAside && !isWork(asked);
  return tools.filter(
    ({ name, toolset, forModel }) => forModel && (toolsets.has(toolset) || (isUnclear && FIRST_STEPS.has(name))),
  );
}
