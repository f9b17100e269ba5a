import { clsx } from "clsx";
import { type ReactNode, useId, useState } from "react";
import { isScalar } from "../../lib/values";
import { type FieldProps, useControl, usePlace } from "./scope";

interface Behaviour<Draft> {
  /** What the input shows for the loaded value, or for none. */
  toDraft: (initial: unknown) => Draft;
  /** The value to send, or undefined when the input is empty. */
  parse: (draft: Draft) => unknown;
  /** What is wrong with an input that is not empty. */
  check?: (draft: Draft) => string | undefined | false;
  /** What empties a value that was there, such as "" or []. */
  empty?: unknown;
  /** Whether `empty` will do for a required field. */
  mayBeEmpty?: boolean;
}

const same = (a: unknown, b: unknown) =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => item === b[at]));

/** The state of one input, and its part in the form. */
export function useField<Draft>(props: FieldProps, { toDraft, parse, check, empty, mayBeEmpty }: Behaviour<Draft>) {
  const id = useId();
  const { initial, label, required } = usePlace(props);
  const [start] = useState(() => toDraft(initial));
  const [draft, setDraft] = useState(start);
  const [error, setError] = useState<string>();
  const changed = !same(draft, start);
  const isAsLoaded = !changed && initial != null;

  function read(): unknown {
    // An untouched value goes back exactly as it came, with its time zone and all its digits.
    if (isAsLoaded && isScalar(initial)) return initial;
    // An untouched default is the server's to apply.
    if (!changed && initial == null && !required) return initial === null && props.nullable ? null : undefined;
    const value = parse(draft);
    if (value !== undefined || (initial == null && !required)) return value;
    return props.nullable && !isAsLoaded ? null : empty;
  }

  function problem(): string | undefined {
    const input = document.getElementById(id);
    if (input instanceof HTMLInputElement && input.validity.badInput) return "Finish this value, or clear it.";
    if (parse(draft) !== undefined) return ((changed || (required && !isAsLoaded)) && check?.(draft)) || undefined;
    return required && !props.nullable && !mayBeEmpty && !isAsLoaded ? "This is required." : undefined;
  }

  useControl(props, {
    read,
    changed: () => changed,
    validate() {
      const found = problem();
      setError(found);
      return found === undefined;
    },
    reject({ message }) {
      setError((shown) => (shown && shown !== message ? `${shown} ${message}` : message));
      return true;
    },
  });

  return {
    draft,
    initial,
    set(next: Draft) {
      setDraft(next);
      setError(undefined);
    },
    /** For `<Field>`. */
    frame: { id, label, error, hint: props.hint, marked: props.required && !props.nullable, bare: !props.label },
    /** For the input. */
    input: {
      id,
      name: props.name,
      "aria-required": (required && !props.nullable) || undefined,
      "aria-invalid": error ? true : undefined,
      "aria-describedby": error || props.hint ? `${id}-note` : undefined,
    },
  };
}

export function Note({ id, error, hint }: { id: string; error?: string; hint?: string }) {
  if (!error && !hint) return null;
  return (
    <p
      id={`${id}-note`}
      data-error={error && ""}
      className={clsx("text-caption wrap-anywhere", error ? "text-danger-text" : "text-muted-foreground")}
    >
      {error ?? hint}
    </p>
  );
}

export function RequiredMark() {
  return (
    <span aria-hidden className="ml-0.5 text-muted-foreground">
      *
    </span>
  );
}

interface FrameProps {
  id: string;
  label: string;
  hint?: string;
  error?: string;
  marked?: boolean;
  /** What holds the field shows its label. */
  bare?: boolean;
  wide?: boolean;
  children: ReactNode;
}

/** An input with its label, and its hint or error. */
export function Field({ id, label, hint, error, marked, bare, wide, children }: FrameProps) {
  return (
    <div className={clsx("grid min-w-0 grid-cols-1 content-start gap-1.5", (wide || bare) && "col-span-full")}>
      <div className={bare ? "sr-only" : "flex font-medium"}>
        <label id={`${id}-label`} htmlFor={id} title={label} className="truncate">
          {label}
        </label>
        {marked && <RequiredMark />}
      </div>
      {children}
      <Note id={id} error={error} hint={hint} />
    </div>
  );
}

export function FieldGrid({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={clsx("@container min-w-0", className)}>
      <div className="grid grid-cols-1 gap-x-4 gap-y-5 @md:grid-cols-2 @4xl:grid-cols-3">{children}</div>
    </div>
  );
}
