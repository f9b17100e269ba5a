import { clsx } from "clsx";
import { ChevronRight, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isRecord } from "../../lib/values";
import { Button } from "../ui/button";
import { FieldGrid } from "./field";
import { type FieldProps, Scope, useControl, useGroup, usePlace } from "./scope";
import { Section, useSection } from "./section";

/** A nested object. An optional one is absent until the user adds it. */
export function GroupField({ children, ...props }: FieldProps & { children?: ReactNode }) {
  const { initial, required, mayOpen } = usePlace(props);
  const isFixed = required && !props.nullable && mayOpen;
  const startsPresent = isFixed || isRecord(initial);
  const [present, setPresent] = useState(startsPresent);
  const group = useGroup();
  const section = useSection(props, {
    read: () => (present ? (group.read() ?? {}) : undefined),
    changed: () => present !== startsPresent || group.changed(),
    validate: () => group.validate(),
    reject: (error) => group.reject(error),
  });
  const verb = present ? "Remove" : "Add";
  const toggle = (
    <Button icon={present ? X : Plus} aria-label={`${verb} ${section.label}`} onClick={() => setPresent(!present)}>
      {verb}
    </Button>
  );
  return (
    <Section {...section} action={!isFixed && toggle}>
      {present && (
        <Scope group={group} initial={initial}>
          <FieldGrid className={clsx(!section.bare && "border-l-2 pl-4")}>{children}</FieldGrid>
        </Scope>
      )}
    </Section>
  );
}

/** Fields that start folded away. They count all the same, and open when one has an error. */
export function MoreFields({ children }: { children: ReactNode }) {
  return (
    <details className="group/more col-span-full">
      <summary className="flex w-fit list-none items-center gap-1 rounded-sm font-medium text-muted-foreground hover:text-foreground">
        <ChevronRight className="transition-transform duration-normal group-open/more:rotate-90" />
        More options
      </summary>
      <FieldGrid className="mt-5 animate-fade-in">{children}</FieldGrid>
    </details>
  );
}

const UNSEEN = { changed: () => false, validate: () => true, reject: () => false };

/** Sends a value back as it was loaded, so that replacing the record does not wipe it. */
export function Keep(props: Pick<FieldProps, "name" | "from">) {
  const { initial } = usePlace(props);
  useControl(props, { ...UNSEEN, read: () => initial });
  return null;
}

/** The same for all that was loaded and has no field, such as keys that the API's document leaves out. */
export function KeepOthers({ except = [] }: { except?: string[] }) {
  const { initial } = usePlace({});
  const others = isRecord(initial) ? Object.entries(initial).filter(([key]) => !except.includes(key)) : [];
  useControl({}, { ...UNSEEN, read: () => Object.fromEntries(others) });
  return null;
}
