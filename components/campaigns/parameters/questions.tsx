import * as z from "zod";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Question } from "@/lib/campaigns/schemas";
import { onSubmitKeys } from "../keys";
import { useStudio } from "../studio-context";
import { useKeptDraft } from "@/components/ui/use-kept-draft";

const Answer = z.string();

/** What the brief left open, and a box for an answer or any other change in plain words. */
export function Questions({ questions }: { questions: Question[] }) {
  const { campaignId, canEdit, write } = useStudio();
  const [answer = "", setAnswer] = useKeptDraft(`answer:${campaignId}`, Answer);
  const send = useAction(async (option?: string) => {
    const { saved } = await write("parseCampaignRequest", { campaignId, input: option ?? answer });
    if (saved && option === undefined) setAnswer(undefined);
  });
  const sendAnswer = () => answer.trim() && send.run();
  const asking = questions.length > 0;
  if (!canEdit && !asking) return null;

  return (
    <Card className="flex flex-col gap-3 p-5">
      <h2 className="font-semibold">{asking ? "Questions" : "Change it in words"}</h2>
      {questions.map(({ question, options = [] }) => (
        <div key={question} className="flex flex-col gap-2">
          <p className="wrap-anywhere">{question}</p>
          {canEdit && options.length > 0 && (
            <div className="flex flex-wrap gap-1.5">
              {options.map((option) => (
                <Button
                  key={option}
                  size="sm"
                  className="max-w-full"
                  disabled={send.pending}
                  onClick={() => send.run(option)}
                >
                  <span className="truncate">{option}</span>
                </Button>
              ))}
            </div>
          )}
        </div>
      ))}
      {canEdit && (
        <>
          <Textarea
            dir="auto"
            rows={2}
            aria-label={asking ? "Your answer" : "Your change"}
            placeholder={asking ? "Answer in your own words" : "Such as “make it $8,000, and add Reddit”"}
            value={answer}
            onChange={({ target }) => setAnswer(target.value || undefined)}
            onKeyDown={onSubmitKeys(sendAnswer)}
          />
          <ErrorNotice error={send.error} />
          <Button className="self-end" disabled={!answer.trim()} pending={send.pending} onClick={sendAnswer}>
            {asking ? "Send answer" : "Apply"}
          </Button>
        </>
      )}
    </Card>
  );
}
