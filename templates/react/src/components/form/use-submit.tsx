import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { flushSync } from "react-dom";
import { type Endpoint, type Given, send } from "../../lib/client";
import { fieldErrorsOf } from "../../lib/errors";
import { humanize, isBlank, merge, nest } from "../../lib/values";
import { ErrorNotice } from "../ui/states";
import { type Control, type Group, useGroup } from "./scope";

export interface Target<Input, Output> {
  endpoint: Endpoint<Input, Output>;
  /** The part of the request that the user does not type. */
  given?: Given<Input>;
}

interface Submission<Output> {
  send: (request: unknown) => Promise<{ data: Output }>;
  changesOnly?: boolean;
}

function requestOf(group: Group, wrapper: string[], changesOnly?: boolean) {
  const part = (name: Control["in"]) => group.read((control) => control.in === name);
  const isBody = (control: Control) => control.in === undefined;
  const isDue = (control: Control) => isBody(control) && (control.required === true || control.changed());
  // Left out of a partial update, an emptied field would keep its value; null is how to clear it.
  const changes = changesOnly ? group.read(isDue, null) : undefined;
  const whole = part(undefined);
  const body = changesOnly && !Array.isArray(whole) && whole !== undefined ? (changes ?? {}) : whole;
  return { path: part("path"), query: part("query"), header: part("header"), body: nest(wrapper, body) };
}

export function submissionOf<Input, Output>(
  { endpoint, given }: Target<Input, Output>,
  changesOnly?: boolean,
): Submission<Output> {
  return { send: (request) => send(endpoint, merge(given, request)), changesOnly };
}

/** Sends a form's values, and puts the server's objections on the fields that they concern. */
export function useSubmit<Output>(wrapper: string[] = []) {
  const group = useGroup();
  const queryClient = useQueryClient();
  const [unplaced, setUnplaced] = useState<{ details: string[]; placedAny: boolean }>();
  const mutation = useMutation({
    mutationFn: (submission: Submission<Output>) => submission.send(requestOf(group, wrapper, submission.changesOnly)),
    onSuccess: () => queryClient.invalidateQueries({ refetchType: "none" }),
    onError(error) {
      const errors = fieldErrorsOf(error);
      // Rendered at once, so that the form can go on to reveal the first of them.
      const others = flushSync(() => errors.filter((fieldError) => !group.reject(fieldError)));
      const details = others
        .filter(({ message, path }) => !error.message.includes(message) && !isBlank(path) && message.includes(" "))
        .map(({ path, message }) => `${humanize(path.findLast((key) => !/^\d+$/.test(key)) ?? "")}: ${message}`);
      setUnplaced({ details: [...new Set(details)].slice(0, 5), placedAny: others.length < errors.length });
    },
  });
  const { error } = mutation;
  const shown = error && unplaced?.placedAny ? new Error("Correct the marked fields and try again.") : error;
  return { group, mutation, notice: shown && <ErrorNotice error={shown} details={unplaced?.details} /> };
}
