import { Card } from "@/components/ui/card";
import { LabelledSnippet } from "@/components/ui/snippet";
import type { Target } from "@/lib/factory/schemas";

const STARTS = {
  react: { title: "Start the React app", text: "cd react\nnpm install\nnpm run dev", label: "React commands" },
  htmx: {
    title: "Start the HTMX app",
    text: "cd htmx\npython3 -m venv .venv\n. .venv/bin/activate\npip install -r requirements.txt\nuvicorn main:app",
    label: "HTMX commands",
  },
};

export function HowToRun({ ready, targets }: { ready: boolean; targets: Target[] }) {
  return (
    <Card className="space-y-4 p-5">
      <div>
        <h2 className="text-base font-semibold tracking-tight">Run it yourself</h2>
        <p className="mt-0.5 text-muted-foreground">
          {ready ? "Download the ZIP and unpack it." : "The ZIP is ready after the last stage."} The code is yours to
          edit.
        </p>
      </div>
      {targets.map((target) => (
        <LabelledSnippet key={target} {...STARTS[target]} />
      ))}
      <LabelledSnippet
        title="No API yet? Mock one"
        text="npx @stoplight/prism-cli mock YOUR_DOCUMENT"
        label="mock command"
        hint={
          <>
            Then start the app with <code>API_BASE_URL=http://127.0.0.1:4010</code>. That variable points it at any API.
          </>
        }
      />
    </Card>
  );
}
