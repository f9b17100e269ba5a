import { parse, type TokenType } from "sugar-high/core";
import { lang, languages } from "sugar-high/lang";

const COLORS: Partial<Record<TokenType, string>> = {
  keyword: "text-accent",
  string: "text-success",
  class: "text-warning",
  entity: "text-warning",
  sign: "text-muted-foreground",
  comment: "text-muted-foreground italic",
};

export function Code({ path, text }: { path: string; text: string }) {
  const language = lang(path.slice(path.lastIndexOf(".") + 1)) ?? "plaintext";
  const { lines } = parse(text.trimEnd(), languages.find(({ id }) => id === language)?.config);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must reach it to scroll it
    <section aria-label={path} tabIndex={0} className="flex-1 overflow-auto text-xs/5 -outline-offset-2">
      <div className="flex w-max min-w-full">
        <pre aria-hidden className="sticky left-0 min-w-12 bg-card p-3 text-right text-muted-foreground select-none">
          {lines.map((_, index) => index + 1).join("\n")}
        </pre>
        <pre className="py-3 pr-4 pl-1">
          {lines.map(({ index, tokens }) => (
            <span key={index}>
              {tokens.map(({ type, value }, place) => (
                <span key={place} className={COLORS[type]}>
                  {value}
                </span>
              ))}
              {"\n"}
            </span>
          ))}
        </pre>
      </div>
    </section>
  );
}
