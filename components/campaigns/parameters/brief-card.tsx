import { Card } from "@/components/ui/card";
import type { Evidence } from "@/lib/campaigns/schemas";

/** The text in pieces, of which every second one is a quote. */
function splitAtQuotes(text: string, evidence: Evidence[]): string[] {
  const quotes = evidence.flatMap((found) => found.text || []).toSorted((a, b) => b.length - a.length);
  if (quotes.length === 0) return [text];
  const alternatives = quotes.map((quote) => quote.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return text.split(new RegExp(`(?<![A-Za-z])(${alternatives})(?![A-Za-z])`));
}

/** The brief and its answers, with the words that were understood marked. */
export function BriefCard({ brief, evidence }: { brief: string[]; evidence: Evidence[] }) {
  const messages = brief.filter((text) => text.trim());
  if (messages.length === 0) return null;
  return (
    <Card className="flex flex-col gap-3 p-5">
      <h2 className="font-semibold">Brief</h2>
      {messages.map((text, index) => (
        <p
          key={index}
          dir="auto"
          className="leading-6 wrap-anywhere whitespace-pre-line not-first-of-type:border-t not-first-of-type:pt-3"
        >
          {splitAtQuotes(text, evidence).map((piece, place) =>
            place % 2 === 0 ? (
              piece
            ) : (
              <mark key={place} className="rounded-sm bg-accent-soft box-decoration-clone px-0.5 py-px text-accent">
                {piece}
              </mark>
            ),
          )}
        </p>
      ))}
    </Card>
  );
}
