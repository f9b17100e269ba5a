import * as z from "zod";
import type { Amendments } from "../protocol/amendments";
import type { OutlinedResource } from "../schemas";

const MOST_COLUMNS = 8;

const Wording = z
  .string()
  .trim()
  .min(1)
  .max(40)
  .regex(/^[\p{L}\p{M}\p{N} &'’(),./+#%-]+$/u, "must be plain words on one line");

/** All that a model may change. It can hide nothing, and cannot touch what is sent to the API. */
export const Advice = z.strictObject({
  resources: z.record(
    z.string(),
    z.strictObject({
      label: Wording.optional(),
      singular: Wording.optional(),
      group: Wording.optional(),
      columns: z.array(z.string()).min(1).max(MOST_COLUMNS).optional(),
      fields: z.record(z.string(), z.strictObject({ label: Wording })).optional(),
    }),
  ),
});
export type Advice = z.infer<typeof Advice>;

export interface Question {
  app: string;
  resources: OutlinedResource[];
}

export interface Counsel {
  /** Absent when no answer could be used. */
  advice?: Amendments;
  warnings: string[];
}

export type Adviser = (question: Question) => Promise<Counsel>;

/** What the advice names that the app does not have, in sentences that a model can act on. */
export function problemsWith({ resources }: Advice, known: OutlinedResource[]): string[] {
  return Object.entries(resources).flatMap(([id, { columns = [], fields = {} }]) => {
    const resource = known.find((candidate) => candidate.id === id);
    if (!resource) return [`There is no resource ${id}.`];
    const field = (name: string) => resource.fields.find((candidate) => candidate.name === name);
    return [
      ...columns.filter((name) => !field(name)?.canBeColumn).map((name) => `${name} cannot be a column of ${id}.`),
      ...(new Set(columns).size < columns.length ? [`The columns of ${id} repeat a field.`] : []),
      ...Object.keys(fields).flatMap((name) => (field(name) ? [] : `${id} has no field ${name}.`)),
    ];
  });
}
