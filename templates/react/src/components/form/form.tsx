import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { useParentPath } from "../../lib/routing";
import type { RecordQuery } from "../../lib/use-record";
import { Button, ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { ErrorState, Skeleton } from "../ui/states";
import { FieldGrid } from "./field";
import { FormCard } from "./form-card";
import { submissionOf, type Target, useSubmit } from "./use-submit";

interface FormProps<Input, Output, Whole> extends Target<Input, Output> {
  submitLabel: string;
  /** The keys under which the body's fields are sent. */
  wrapper?: string[];
  /** The record that is being edited. */
  record?: RecordQuery<unknown>;
  /** Sends only the fields that changed, and those that are required. */
  changesOnly?: boolean;
  /** A second way to save, which sends every field. */
  replace?: Target<Whole, unknown>;
  /** Where to go afterwards. By default, to the page above. */
  next?: (data: Output) => string | undefined;
  children?: ReactNode;
}

function Loading() {
  return (
    <Card aria-busy>
      <FieldGrid className="p-4 sm:p-5">
        {[0, 1, 2, 3].map((key) => (
          <div key={key} className="grid gap-3 pt-1">
            <Skeleton className="w-1/3" />
            <Skeleton className="h-control!" />
          </div>
        ))}
      </FieldGrid>
    </Card>
  );
}

/** Creates or edits a record. */
export function Form<Input, Output, Whole>(props: FormProps<Input, Output, Whole>) {
  const { record, replace } = props;
  const navigate = useNavigate();
  const parentPath = useParentPath();
  const { group, mutation, notice } = useSubmit<unknown>(props.wrapper);

  async function save(button?: string) {
    const submission = button === "replace" && replace ? submissionOf(replace) : submissionOf(props, props.changesOnly);
    const response = await mutation.mutateAsync(submission).catch(() => undefined);
    if (!response) return;
    toast.success("Saved");
    const next = response.data == null ? undefined : props.next?.(response.data as Output);
    await navigate(next ?? parentPath);
  }

  if (record?.error) {
    return (
      <Card>
        <ErrorState error={record.error} retry={record.refetch} />
      </Card>
    );
  }
  // A copy from the cache may be old, and saving it would undo what others have done since.
  if (record && !record.isFetchedAfterMount) return <Loading />;
  return (
    <FormCard
      group={group}
      initial={record?.data}
      onSubmit={save}
      notice={notice}
      buttons={
        <>
          <ButtonLink to={parentPath} label="Cancel" />
          {/* Enter presses a form's first submit button, so the main one comes first and is moved to the end. */}
          <Button type="submit" variant="primary" busy={mutation.isPending} className="order-last">
            {props.submitLabel}
          </Button>
          {replace && (
            <Button type="submit" name="replace" disabled={mutation.isPending} title="Send every field, changed or not">
              Replace
            </Button>
          )}
        </>
      }
    >
      {props.children}
    </FormCard>
  );
}
