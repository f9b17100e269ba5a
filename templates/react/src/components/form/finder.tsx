import { type ReactNode, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { stored } from "../../lib/storage";
import { isRecord, textOf } from "../../lib/values";
import { Button } from "../ui/button";
import { FormCard } from "./form-card";
import { useGroup } from "./scope";

type Values = Record<string, unknown>;

interface FinderProps {
  to: (values: Values) => string | undefined;
  /** As a function, when one field depends on another. */
  children: ReactNode | ((values: Values) => ReactNode);
}

/** Asks for what names a record that no list offers, and opens it. It remembers the last answers. */
export function Finder({ to, children }: FinderProps) {
  const navigate = useNavigate();
  const group = useGroup();
  const last = stored<Values>(`finder:${useLocation().pathname}`);
  const [initial] = useState(last.get);
  const [values, setValues] = useState(initial ?? {});

  function read(): Values {
    const entered = group.read();
    return Object.fromEntries(
      Object.entries(isRecord(entered) ? entered : {}).map(([name, value]) => [name, textOf(value)]),
    );
  }

  function open() {
    last.set(read());
    return navigate(to(read()) ?? ".");
  }

  return (
    <FormCard
      group={group}
      initial={initial}
      onSubmit={open}
      // A picker takes what was typed as it loses the focus, so its value is read a moment later.
      onBlur={() => setTimeout(() => setValues(read()))}
      buttons={
        <Button type="submit" variant="primary">
          Open
        </Button>
      }
    >
      {typeof children === "function" ? children(values) : children}
    </FormCard>
  );
}
