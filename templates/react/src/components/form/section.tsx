import { type ReactNode, useId, useState } from "react";
import type { FieldError } from "../../lib/errors";
import { Note, RequiredMark } from "./field";
import { type FieldProps, useControl, usePlace } from "./scope";

interface Parts {
  /** The value, or undefined when the user has given none. */
  read(): unknown;
  changed(): boolean;
  validate(): boolean;
  reject(error: FieldError): boolean;
  /** What is wrong with the whole, such as too few items. */
  problem?: () => string | undefined;
}

/** The part in the form of a field that is made of other fields. */
export function useSection(props: FieldProps, parts: Parts) {
  const { initial, label } = usePlace(props);
  const [error, setError] = useState<string>();
  useControl(props, {
    read: () => parts.read() ?? (props.nullable && (props.required || initial !== undefined) ? null : undefined),
    changed: parts.changed,
    validate() {
      const problem = parts.problem?.();
      setError(problem);
      return parts.validate() && problem === undefined;
    },
    reject(rejection) {
      if (!parts.reject(rejection)) setError(rejection.message);
      return true;
    },
  });
  return {
    name: props.name,
    hint: props.hint,
    marked: props.required && !props.nullable,
    bare: !props.label,
    label,
    error,
  };
}

interface SectionProps extends ReturnType<typeof useSection> {
  /** Stands beside the heading. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Section({ name, label, hint, error, marked, bare, action, children }: SectionProps) {
  const id = useId();
  return (
    <fieldset name={name} aria-labelledby={id} className="col-span-full grid min-w-0 grid-cols-1 gap-3">
      <div className={bare && !action && !error ? "sr-only" : "flex items-center justify-between gap-3"}>
        <div className="grid min-w-0 gap-0.5">
          <p className="font-medium wrap-anywhere">
            <span id={id}>{label}</span>
            {marked && <RequiredMark />}
          </p>
          <Note id={id} error={error} hint={hint} />
        </div>
        {action}
      </div>
      {children}
    </fieldset>
  );
}
