import { Children, isValidElement, type ReactNode, useState } from "react";
import { isRecord, pick, type Scalar } from "../../lib/values";
import { Select } from "../ui/select";
import { FieldGrid } from "./field";
import { type FieldProps, Scope, useGroup, usePlace } from "./scope";
import { Section, useSection } from "./section";

interface VariantProps {
  label: string;
  /** The discriminator's value. */
  tag?: Scalar;
  /** How a loaded value is known to be this variant: by its kind, or by keys that it has. */
  when?: "string" | "number" | "boolean" | "array" | string[];
  children?: ReactNode;
}

/** One choice of a `UnionField`. */
export function Variant({ children }: VariantProps) {
  return children;
}

function likeness({ tag, when }: VariantProps, value: unknown, discriminator = ""): number {
  if (value == null) return 0;
  if (tag !== undefined && pick(value, discriminator) === tag) return Infinity;
  if (Array.isArray(when)) return isRecord(value) ? 1 + when.filter((key) => key in value).length : 0;
  return Number(when === (Array.isArray(value) ? "array" : typeof value === "bigint" ? "number" : typeof value));
}

/** A value that takes one of several shapes. */
export function UnionField({
  discriminator,
  children,
  ...props
}: FieldProps & { discriminator?: string; children: ReactNode }) {
  const { initial, required, mayOpen } = usePlace(props);
  const variants = Children.toArray(children)
    .filter(isValidElement<VariantProps>)
    .map((child) => child.props);
  const scores = variants.map((variant) => likeness(variant, initial, discriminator));
  const loaded = scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
  const mustChoose = required && !props.nullable;
  const start = initial == null && mustChoose && mayOpen ? 0 : loaded;
  const [chosen, setChosen] = useState(start);
  const variant = variants[chosen];
  const group = useGroup();

  function read(): unknown {
    // A loaded value that is like no variant stays as it is.
    if (!variant) return chosen === start ? (initial ?? undefined) : undefined;
    const value = group.read();
    if (discriminator === undefined || variant.tag === undefined) return value;
    return { ...(isRecord(value) && value), [discriminator]: variant.tag };
  }

  const section = useSection(props, {
    read,
    changed: () => chosen !== start || group.changed(),
    validate: () => group.validate(),
    reject: (error) => group.reject(error),
    problem: () => (mustChoose && read() === undefined && !variant ? "Choose a kind." : undefined),
  });
  const picker = (
    <Select
      aria-label={`Kind of ${section.label}`}
      value={chosen}
      onChange={(event) => setChosen(Number(event.target.value))}
      className="w-1/2 max-w-[14rem] shrink-0"
    >
      <option value={-1}>{mustChoose ? "Choose…" : "Not set"}</option>
      {variants.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </Select>
  );
  return (
    <Section {...section} action={picker}>
      {variant && (
        <Scope key={chosen} group={group} initial={chosen === loaded ? initial : undefined} label={section.label}>
          <FieldGrid className="border-l-2 pl-4">{variant.children}</FieldGrid>
        </Scope>
      )}
    </Section>
  );
}
