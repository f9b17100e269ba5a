import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useParentPath } from "../../lib/routing";
import { Result } from "../data/result";
import { Button, ButtonLink } from "../ui/button";
import { useConfirm } from "../ui/confirm";
import { FormCard } from "./form-card";
import { submissionOf, type Target, useSubmit } from "./use-submit";

interface ActionFormProps<Input, Output> extends Target<Input, Output> {
  submitLabel: string;
  wrapper?: string[];
  /** An action that destroys something asks first. */
  effect?: "read" | "destroy";
  /** Runs as the page opens. */
  eager?: boolean;
  /** The part of the answer to show. */
  result?: (data: Output) => unknown;
  children?: ReactNode;
}

/** Calls an operation, and shows its answer. */
export function ActionForm<Input, Output>(props: ActionFormProps<Input, Output>) {
  const { effect, eager, submitLabel } = props;
  const confirm = useConfirm();
  const parentPath = useParentPath();
  const { group, mutation, notice } = useSubmit<Output>(props.wrapper);
  // A failure is shown by `notice`.
  const run = () => mutation.mutateAsync(submissionOf(props)).catch(() => {});
  const runOnOpening = useEffectEvent(run);
  useEffect(() => {
    const timer = eager ? setTimeout(() => runOnOpening()) : undefined;
    return () => clearTimeout(timer);
  }, [eager]);

  const data = mutation.data?.data;
  return (
    <>
      <FormCard
        group={group}
        onSubmit={() =>
          effect === "destroy" ? confirm({ title: `${submitLabel}?`, label: "Confirm", action: run }) : run()
        }
        notice={notice}
        buttons={
          <>
            <ButtonLink to={parentPath} label={effect === "read" || mutation.isSuccess ? "Back" : "Cancel"} />
            <Button type="submit" variant={effect === "destroy" ? "danger" : "primary"} busy={mutation.isPending}>
              {submitLabel}
            </Button>
          </>
        }
      >
        {props.children}
      </FormCard>
      {mutation.isSuccess && (
        <Result value={data == null ? data : (props.result?.(data) ?? data)} isRead={effect === "read"} />
      )}
    </>
  );
}
