import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "./cn";
import { describeError } from "./describe-error";

const TONES = {
  neutral: { Icon: Info, classes: "bg-muted/60 text-muted-foreground" },
  success: { Icon: CircleCheck, classes: "border-success/25 bg-success-soft text-success" },
  warning: { Icon: TriangleAlert, classes: "border-warning/25 bg-warning-soft text-warning" },
  danger: { Icon: CircleAlert, classes: "border-danger/25 bg-danger-soft text-danger" },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  title: ReactNode;
  suggestions?: readonly string[];
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = "neutral", title, suggestions = [], action, className, children }: NoticeProps) {
  const { Icon, classes } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={cn("flex flex-wrap items-start gap-x-2.5 gap-y-3 rounded-lg border px-4 py-3", classes, className)}
    >
      <Icon className="mt-0.5" />
      <div className="min-w-0 flex-1 basis-48 space-y-1 wrap-anywhere text-muted-foreground">
        <p className="font-medium whitespace-pre-line text-foreground">{title}</p>
        {children && <div>{children}</div>}
        {suggestions.length > 0 && (
          <ul className={cn("space-y-0.5", suggestions.length > 1 && "list-disc pl-4")}>
            {suggestions.map((suggestion) => (
              <li key={suggestion}>{suggestion}</li>
            ))}
          </ul>
        )}
      </div>
      {action && <div className="flex gap-2 self-center text-foreground">{action}</div>}
    </div>
  );
}

/** What went wrong and what to do next. Shows nothing while there is no error. */
export function ErrorNotice({ error, ...props }: { error: unknown } & Pick<NoticeProps, "action" | "className">) {
  if (!error) return null;
  const { message, suggestions } = describeError(error);
  return <Notice tone="danger" title={message} suggestions={suggestions} {...props} />;
}
