import { Card } from "@/components/ui/card";
import { LabelledSnippet } from "@/components/ui/snippet";

export function HowToRun({ ready }: { ready: boolean }) {
  return (
    <Card className="space-y-4 p-5">
      <div>
        <h2 className="text-base font-semibold tracking-tight">Run it yourself</h2>
        <p className="mt-0.5 text-muted-foreground">
          {ready ? "Download the ZIP and unpack it." : "The ZIP is ready after the last stage."} It is a plain Vite
          project, and yours to edit.
        </p>
      </div>
      <LabelledSnippet title="Start it" text={"cd react\nnpm install\nnpm run dev"} label="commands" />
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
