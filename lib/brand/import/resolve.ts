import { wordsOf } from "../clean";
import { splitCssList } from "../css-text";
import { isObject, mapValues, valueAt } from "../objects";
import { settleArithmetic } from "./arithmetic";
import { type Mode, type ResolvedToken, type Token, nameOf } from "./token";
import { modifyColor, textOf } from "./values";

const LONGEST_CHAIN = 64;
/** Aliases that repeat one another double in size at each step. */
const LARGEST_VALUE = 4000;
const ALIAS = /\{([^{}]+)\}|(?<![\w$])(\$[a-z][\w.-]*)/gi;

/** Why a token has no value. It is thrown up the chain of aliases, so each of them is skipped for the same reason. */
class BrokenAlias extends Error {}

function findVarCall(css: string): { start: number; end: number } | undefined {
  const start = css.search(/\bvar\(/);
  for (let [end, depth] = [start + 4, 1]; start >= 0 && end < css.length; end++) {
    if (css[end] === "(") depth++;
    if (css[end] === ")" && --depth === 0) return { start, end };
  }
  return undefined;
}

class Resolver {
  readonly #byName: Map<string, Token[]>;
  /** Tokens Studio's aliases leave out the set, which is the first segment of the path. */
  readonly #byNameInSet: Map<string, Token[]>;
  readonly #settled = new Map<Token, unknown>();
  readonly #chain: Token[] = [];

  constructor(
    tokens: Token[],
    private readonly mode: Mode,
  ) {
    this.#byName = Map.groupBy(tokens, nameOf);
    this.#byNameInSet = Map.groupBy(tokens, (token) => token.path.slice(1).join("."));
  }

  valueOf(token: Token): unknown {
    if (!this.#settled.has(token)) this.#settled.set(token, this.#settle(token));
    const value = this.#settled.get(token);
    if (value instanceof BrokenAlias) throw value;
    return value;
  }

  #settle(token: Token): unknown {
    if (this.#chain.includes(token)) {
      const cycle = [...this.#chain.slice(this.#chain.indexOf(token)), token];
      throw new BrokenAlias(`${token.file}: these aliases form a cycle: ${cycle.map(nameOf).join(" → ")}.`);
    }
    const tooMuch = `${token.file}: ${nameOf(token)} is built from too many aliases.`;
    if (this.#chain.length >= LONGEST_CHAIN) throw new BrokenAlias(tooMuch);
    this.#chain.push(token);
    try {
      const value = this.#expand(token.value, token);
      if (value !== token.value && JSON.stringify(value ?? null).length > LARGEST_VALUE)
        return new BrokenAlias(tooMuch);
      return token.modifier ? modifyColor(value, this.#expand(token.modifier, token)) : value;
    } catch (error) {
      if (error instanceof BrokenAlias) return error;
      throw error;
    } finally {
      this.#chain.pop();
    }
  }

  #find(name: string, from: Token): Token | undefined {
    const bare = name.trim().replace(/\.(?:\$?value|\$root)$/, "");
    const names = [name, bare, bare.replace(/^\$/, "")];
    const named = names.flatMap((key) => this.#byName.get(key) ?? []);
    const candidates = named.length > 0 ? named : names.flatMap((key) => this.#byNameInSet.get(key) ?? []);
    // Figma lets a variable alias its namesake in another collection.
    const others = candidates.length > 1 ? candidates.filter((token) => token !== from) : candidates;
    return (
      others.findLast((token) => token.mode === this.mode) ?? others.findLast((token) => !token.mode) ?? others.at(-1)
    );
  }

  #follow(name: string, from: Token): unknown {
    const target = this.#find(name, from);
    if (!target) throw new BrokenAlias(`${from.file}: ${nameOf(from)} refers to ${name}, which is not defined.`);
    return this.valueOf(target);
  }

  /** A JSON pointer may go on into the value, as in `#/color/blue/$value/components/0`. */
  #followPointer(pointer: string, from: Token): unknown {
    const segments = pointer
      .replace(/^.*#\//, "")
      .split("/")
      .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
    const end = segments.includes("$value") ? segments.indexOf("$value") : segments.length;
    return valueAt(this.#follow(segments.slice(0, end).join("."), from), ...segments.slice(end + 1));
  }

  #expandVars(css: string, from: Token): string {
    const call = findVarCall(css);
    if (!call) return css;
    const [name = "", ...fallback] = splitCssList(css.slice(call.start + 4, call.end), ",");
    const useFallback = fallback.length > 0 && !this.#find(name, from);
    const value = useFallback ? this.#expandVars(fallback.join(", "), from) : textOf(this.#follow(name, from));
    return css.slice(0, call.start) + value + this.#expandVars(css.slice(call.end + 1), from);
  }

  #expandText(text: string, from: Token): unknown {
    if (text.length > LARGEST_VALUE || /^(?:"[^"]*"|'[^']*')$/.test(text)) return text;
    const [first] = text.matchAll(ALIAS);
    if (first?.[0] === text.trim()) return this.#follow(first[1] ?? first[0], from);
    const expanded = this.#expandVars(text, from).replace(ALIAS, (alias, name?: string) =>
      textOf(this.#follow(name ?? alias, from)),
    );
    const themed = splitCssList(/^light-dark\((.*)\)$/s.exec(expanded)?.[1] ?? "", ",");
    return themed[this.mode === "dark" ? 1 : 0] ?? settleArithmetic(expanded);
  }

  #expand(value: unknown, from: Token, depth = 0): unknown {
    if (typeof value === "string") return this.#expandText(value, from);
    if (depth > 4) return undefined;
    if (Array.isArray(value)) return value.map((part) => this.#expand(part, from, depth + 1));
    if (!isObject(value)) return value;
    if (typeof value.$ref === "string") return this.#followPointer(value.$ref, from);
    return mapValues(value, (part) => this.#expand(part, from, depth + 1));
  }
}

/** The tokens that apply in one theme, with their aliases resolved, and why any others could not be. */
export function resolveTokens(tokens: Token[], mode: Mode): { resolved: ResolvedToken[]; problems: string[] } {
  const resolver = new Resolver(tokens, mode);
  const applying = [...tokens.filter((token) => !token.mode), ...tokens.filter((token) => token.mode === mode)];
  const problems = new Set<string>();
  const resolved = [...new Map(applying.map((token) => [nameOf(token), token])).values()].flatMap((token) => {
    try {
      return [{ ...token, value: resolver.valueOf(token), words: token.path.flatMap(wordsOf) }];
    } catch (error) {
      if (!(error instanceof BrokenAlias)) throw error;
      problems.add(error.message);
      return [];
    }
  });
  return { resolved, problems: [...problems] };
}
