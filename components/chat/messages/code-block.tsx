import { Fragment, memo, type ReactNode } from "react";
import { parse, type TokenType } from "sugar-high/core";
import { lang, languages } from "sugar-high/lang";
import { CopyButton } from "@/components/ui/copy-button";

/** Beyond this, colouring would hold up the page. */
const LONGEST_HIGHLIGHTED = 30_000;

const COLORS: Partial<Record<TokenType, string>> = {
  keyword: "text-accent",
  property: "text-accent",
  string: "text-success",
  class: "text-warning",
  comment: "text-muted-foreground italic",
};

// The highlighter has no Dart, which reads well enough as Java.
const configOf = (language: string) =>
  languages.find(({ id }) => id === lang(language === "dart" ? "java" : language))?.config;

/** Memoised by its tokens as text, so that a growing block redraws only its last line. */
const Line = memo(function Line({ tokens }: { tokens: string }) {
  const parts: { type: TokenType; value: string }[] = JSON.parse(tokens);
  return parts.map(({ type, value }, place) =>
    COLORS[type] ? (
      <span key={place} className={COLORS[type]}>
        {value}
      </span>
    ) : (
      value
    ),
  );
});

function highlight(text: string, language: string): ReactNode {
  const config = text.length > LONGEST_HIGHLIGHTED ? undefined : configOf(language);
  if (!config) return text;
  return parse(text, config).lines.map(({ index, tokens }) => (
    <Fragment key={index}>
      {index > 0 && "\n"}
      <Line tokens={JSON.stringify(tokens)} />
    </Fragment>
  ));
}

export const CodeBlock = memo(function CodeBlock({
  text,
  language,
  title,
}: {
  text: string;
  language: string;
  title?: string;
}) {
  const name = title ?? (language || "text");
  return (
    <div className="min-w-0 rounded-lg border bg-sidebar">
      <div className="flex items-center justify-between border-b pr-0.5 pl-3 text-xs text-muted-foreground">
        {name}
        <CopyButton text={text} label={`Copy ${title?.toLowerCase() ?? "code"}`} />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must reach it to scroll it */}
      <pre dir="ltr" tabIndex={0} className="max-h-96 overflow-auto p-3 text-xs/5 -outline-offset-2">
        <code>{highlight(text, language)}</code>
      </pre>
    </div>
  );
});
