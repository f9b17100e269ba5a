import { clsx } from "clsx";
import { type ReactNode, type SubmitEvent, useRef } from "react";
import { flushSync } from "react-dom";
import { Card } from "../ui/card";
import { FieldGrid } from "./field";
import { type Group, Scope } from "./scope";

interface FormCardProps {
  group: Group;
  initial?: unknown;
  /** Called once every field is valid, with the name of the button that was pressed. */
  onSubmit: (button?: string) => unknown;
  onBlur?: () => void;
  notice?: ReactNode;
  buttons: ReactNode;
  children?: ReactNode;
}

function revealFirstError(form: HTMLFormElement | null): void {
  const notes = [...(form?.querySelectorAll("[data-error]") ?? [])];
  for (const fold of form?.querySelectorAll("details") ?? []) {
    if (notes.some((note) => fold.contains(note))) fold.open = true;
  }
  const field = notes[0]?.closest(":has(input, select, textarea, button)");
  field?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
}

/** Fields over a row of buttons. */
export function FormCard({ group, initial, onSubmit, onBlur, notice, buttons, children }: FormCardProps) {
  const form = useRef<HTMLFormElement>(null);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const button = event.nativeEvent.submitter?.getAttribute("name") ?? undefined;
    if (flushSync(() => group.validate())) await onSubmit(button);
    revealFirstError(form.current);
  }

  return (
    <Card>
      <form ref={form} noValidate onSubmit={submit}>
        <div onBlur={onBlur}>
          <Scope group={group} initial={initial}>
            {children && <FieldGrid className="p-4 sm:p-5">{children}</FieldGrid>}
          </Scope>
        </div>
        <div className={clsx("grid grid-cols-1 gap-3 px-4 py-3 sm:px-5", children && "border-t")}>
          {notice}
          <div className="flex flex-wrap justify-end gap-2">{buttons}</div>
        </div>
      </form>
    </Card>
  );
}
