import { ArrowDown, ArrowUp } from "lucide-react";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Input } from "@/components/ui/input";
import type { OutlinedResource } from "@/lib/factory/schemas";

const MOVES = [
  { step: -1, word: "up", Icon: ArrowUp },
  { step: 1, word: "down", Icon: ArrowDown },
];

interface FieldsEditorProps {
  resource: OutlinedResource;
  change: (changes: Partial<OutlinedResource>) => void;
}

/** Each field's label, whether the list has it as a column, and the order of those. */
export function FieldsEditor({ resource: { fields, columns, listPage }, change }: FieldsEditorProps) {
  const placeOf = (name: string) => (columns.includes(name) ? columns.indexOf(name) : columns.length);
  const toggle = (name: string) =>
    change({ columns: columns.includes(name) ? columns.filter((each) => each !== name) : [...columns, name] });
  const rename = (name: string, label: string) =>
    change({ fields: fields.map((field) => (field.name === name ? { ...field, label } : field)) });

  function move(name: string, to: number): void {
    if (to >= 0 && to < columns.length)
      change({ columns: columns.filter((each) => each !== name).toSpliced(to, 0, name) });
  }

  return (
    <fieldset className="min-w-0">
      <legend className="font-medium">Fields</legend>
      {listPage && (
        <p className="text-xs text-muted-foreground">The ticked ones are the list&apos;s columns, in order.</p>
      )}
      <ul className="mt-2 space-y-1.5">
        {fields
          .toSorted((a, b) => placeOf(a.name) - placeOf(b.name))
          .map(({ name, label, canBeColumn }) => {
            const isColumn = columns.includes(name);
            return (
              <li key={name} className="flex items-center">
                {listPage && (
                  <input
                    type="checkbox"
                    aria-label={`Show ${name} as a column`}
                    className="mr-2.5 size-4 shrink-0 accent-primary"
                    checked={isColumn}
                    disabled={isColumn ? columns.length === 1 : !canBeColumn}
                    onChange={() => toggle(name)}
                  />
                )}
                <Input
                  aria-label={`Label of ${name}`}
                  title={name}
                  placeholder={name}
                  className="mr-1 h-8"
                  value={label}
                  onChange={(event) => rename(name, event.target.value)}
                />
                {listPage &&
                  MOVES.map(({ step, word, Icon }) => (
                    <Button
                      key={word}
                      variant="ghost"
                      size="icon"
                      aria-label={`Move ${name} ${word}`}
                      // Not `disabled`, which would drop the keyboard's focus at the end of the list.
                      aria-disabled={columns[placeOf(name) + step] === undefined}
                      className={cn("w-7 aria-disabled:opacity-40", !isColumn && "invisible")}
                      onClick={() => move(name, placeOf(name) + step)}
                    >
                      <Icon />
                    </Button>
                  ))}
              </li>
            );
          })}
      </ul>
    </fieldset>
  );
}
