import type { Action } from "../platforms/calls-to-action";
import type { Subject } from "./subject";

/** One idea for an ad. Each list offers wordings in order of preference, and the first that fits is used. */
export interface Angle {
  headlines: string[];
  bodies: string[];
}

export interface Phrasebook {
  /** Ideas whose headline names the product. */
  naming: (subject: Subject) => Angle[];
  /** Further ideas, best first. The last ones must need no facts, so that there are always enough. */
  others: (subject: Subject) => Angle[];
  /** Sentences that ask for each action. */
  closers: Partial<Record<Action, string[]>> & { learn: string[] };
}

type Wording = string | false | undefined;

export function angle(headlines: Wording | Wording[], bodies: Wording | Wording[]): Angle {
  const present = (wordings: Wording | Wording[]) => [wordings].flat().filter((text): text is string => Boolean(text));
  return { headlines: present(headlines), bodies: present(bodies) };
}

/** Leaves a name such as "eBay" as its owner spells it. */
export function capitalised(text: string): string {
  return /^\p{Ll}\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** The first sentence of a description, ending in a full stop. */
export function firstSentence(text: string): string {
  const sentence = /^.*?(?:[.!?](?= |$)|。|$)/s.exec(text.replace(/\s+/g, " "))?.[0] ?? text;
  return /[.!?。]$/.test(sentence) ? capitalised(sentence) : `${capitalised(sentence)}.`;
}
