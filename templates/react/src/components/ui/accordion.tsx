import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Card } from "./card";

interface AccordionProps {
  title: string;
  open?: boolean;
  children: ReactNode;
}

/** A section that folds away. Its content is not rendered, and so loads nothing, until it is first opened. */
export function Accordion({ title, open = false, children }: AccordionProps) {
  const [wasOpened, setWasOpened] = useState(open);
  return (
    <Card className="overflow-hidden">
      <details open={open} onToggle={() => setWasOpened(true)} className="group">
        <summary className="flex h-row list-none items-center gap-2 rounded-card px-4 -outline-offset-2">
          <ChevronRight className="text-muted-foreground transition-transform duration-normal group-open:rotate-90" />
          <h2 className="truncate font-semibold">{title}</h2>
        </summary>
        <div className="animate-fade-in border-t">{wasOpened && children}</div>
      </details>
    </Card>
  );
}
