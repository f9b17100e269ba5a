import { clsx } from "clsx";
import { ChevronsUpDown } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, useId, useState } from "react";

interface ComboboxProps<Choice> extends ComponentProps<"input"> {
  text: string;
  choices: Choice[];
  /** Shown under the choices, or in place of them. */
  note?: string;
  onType: (text: string) => void;
  onChoose: (choice: Choice) => void;
  /** The user has finished typing without choosing. */
  onCommit: () => void;
}

export function Combobox<Choice extends { label: string }>({
  text,
  choices,
  note,
  onType,
  onChoose,
  onCommit,
  ...input
}: ComboboxProps<Choice>) {
  const listId = useId();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const showsList = open && choices.length > 0;

  function close(choice?: Choice) {
    if (choice) onChoose(choice);
    else onCommit();
    setOpen(false);
    setActive(-1);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = Math.max(0, Math.min(choices.length - 1, active + (event.key === "ArrowDown" ? 1 : -1)));
      setOpen(true);
      setActive(next);
      document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && open) close(choices[active]);
    else if (event.key === "Escape" && open) close();
    else return;
    event.preventDefault();
  }

  return (
    <div className="relative flex items-center">
      <input
        {...input}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={showsList}
        aria-controls={listId}
        aria-activedescendant={showsList && choices[active] ? `${listId}-${active}` : undefined}
        autoComplete="off"
        placeholder="Search or choose…"
        value={text}
        onChange={(event) => {
          onType(event.target.value);
          setOpen(true);
          setActive(-1);
        }}
        onClick={() => setOpen(true)}
        onBlur={() => close()}
        onKeyDown={onKeyDown}
        className="control truncate pr-control"
      />
      <ChevronsUpDown className="pointer-events-none absolute right-3 text-muted-foreground" />
      <div
        hidden={!open}
        className="absolute inset-x-0 top-full z-20 mt-1 animate-pop-in rounded-card border bg-surface p-1 shadow-overlay"
      >
        {/* The input keeps the focus, so that pressing a choice or the scroll bar does not close the list. */}
        <div
          id={listId}
          role="listbox"
          aria-label="Choices"
          tabIndex={-1}
          hidden={!showsList}
          onMouseDown={(event) => event.preventDefault()}
          className="max-h-[15rem] overflow-y-auto"
        >
          {showsList &&
            choices.map((choice, index) => (
              <button
                key={index}
                id={`${listId}-${index}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                onClick={() => close(choice)}
                className={clsx(
                  "block h-control w-full truncate rounded-sm px-2 text-left hover:bg-muted",
                  index === active && "bg-muted",
                )}
              >
                {choice.label}
              </button>
            ))}
        </div>
        {note && <p className="p-2 text-caption wrap-anywhere text-muted-foreground">{note}</p>}
      </div>
    </div>
  );
}
