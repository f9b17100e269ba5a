import type { ReactNode } from "react";
import { describeError } from "@/components/ui/describe-error";
import { ErrorNotice } from "@/components/ui/notice";

const FOR_AGENTS = /details\.prompt|list_intents|send the whole YAML/;

/** An operation's error, less the suggestions that only a caller of the API can follow. */
export function LibraryError({ error, action }: { error: unknown; action?: ReactNode }) {
  if (!error) return null;
  const { message, suggestions } = describeError(error);
  const forPeople = suggestions?.filter((each) => !FOR_AGENTS.test(each));
  return <ErrorNotice error={{ message, suggestions: forPeople }} action={action} />;
}
