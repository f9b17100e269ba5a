import { createContext, type ReactNode, use, useLayoutEffect, useState } from "react";
import type { FieldError } from "../../lib/errors";
import { isRecord, pick } from "../../lib/values";

export interface FieldProps {
  /** The key in the request. Without one, the field is the whole of what holds it: a body, an item or a variant. */
  name?: string;
  /** The part of the request, when it is not the body. */
  in?: "path" | "query" | "header";
  label?: string;
  hint?: string;
  required?: boolean;
  /** Emptied, it sends null. */
  nullable?: boolean;
  /** Where the loaded record holds the present value, when that is not under `name`; null when it has none. */
  from?: string[] | null;
}

/** What a field offers the form. Each field keeps its own state, so typing renders nothing else. */
export interface Control extends Pick<FieldProps, "name" | "in" | "required"> {
  /** The value to send, or undefined for none. */
  read(): unknown;
  changed(): boolean;
  /** Shows what is wrong, and says whether all is well. */
  validate(): boolean;
  /** Shows an error from the server, given its path from this field down. */
  reject(error: FieldError): boolean;
}

/** Servers name a field as `first_name`, `firstName` or `FirstName`, whatever it is on the wire. */
const simplify = (name: string) => name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/** The fields that make one value: an object of those with names, or else the value of the one without. */
export class Group implements Control {
  private readonly controls = new Set<Control>();

  add(control: Control): () => void {
    this.controls.add(control);
    return () => this.controls.delete(control);
  }

  read(wanted: (control: Control) => boolean = () => true, cleared?: null): unknown {
    const controls = [...this.controls].filter(wanted);
    const whole = controls.find((control) => control.name === undefined)?.read();
    const named = controls.flatMap((control) => (control.name === undefined ? [] : [{ name: control.name, control }]));
    if (named.length === 0) return whole;
    const values = new Map(Object.entries(isRecord(whole) ? whole : {}));
    for (const { name, control } of named) {
      const value = control.read();
      values.set(name, value === undefined && control.changed() ? cleared : value);
    }
    return Object.fromEntries([...values].filter(([, value]) => value !== undefined));
  }

  changed(): boolean {
    return [...this.controls].some((control) => control.changed());
  }

  validate(): boolean {
    return [...this.controls].map((control) => control.validate()).every(Boolean);
  }

  reject({ path, message }: FieldError): boolean {
    const controls = [...this.controls];
    // The path may begin with keys of the error's envelope or of the body's wrapper.
    for (const [index, key] of path.entries()) {
      const control = controls.find(({ name }) => name !== undefined && simplify(name) === simplify(key));
      const isEnvelope = ["body", "query", "path", "errors"].includes(key) && index < path.length - 1;
      if (control && !isEnvelope) return control.reject({ path: path.slice(index + 1), message });
    }
    return controls.some((control) => control.name === undefined && control.reject({ path, message }));
  }
}

export function useGroup(): Group {
  return useState(() => new Group())[0];
}

interface ScopeValue {
  group: Group;
  initial?: unknown;
  /** What a field with no label of its own is called. */
  label?: string;
  depth: number;
}

const ScopeContext = createContext<ScopeValue | undefined>(undefined);

export function Scope({ children, ...scope }: Omit<ScopeValue, "depth"> & { children?: ReactNode }) {
  const depth = (use(ScopeContext)?.depth ?? 0) + 1;
  return <ScopeContext value={{ ...scope, depth }}>{children}</ScopeContext>;
}

function useScope(): ScopeValue {
  const scope = use(ScopeContext);
  if (!scope) throw new Error("A field must be inside a form.");
  return scope;
}

// A type that requires itself would otherwise open without end.
const MAX_OPEN_DEPTH = 6;

/** What a field takes from the scope that holds it. */
export function usePlace({ name, from, label, required = name === undefined, in: part }: FieldProps) {
  const scope = useScope();
  const path = from ?? (name === undefined ? [] : [name]);
  return {
    initial: from === null || (part && !from) ? undefined : pick(scope.initial, ...path),
    label: label ?? scope.label ?? "Value",
    required,
    mayOpen: scope.depth < MAX_OPEN_DEPTH,
  };
}

export function useControl(props: FieldProps, control: Omit<Control, "name" | "in" | "required">): void {
  const { group } = useScope();
  useLayoutEffect(() => group.add({ name: props.name, in: props.in, required: props.required, ...control }));
}
