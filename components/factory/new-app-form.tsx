"use client";

import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Card, CardFooter } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input, Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { type AppDraft, EMPTY_DRAFT, prepareDraft } from "./app-draft";
import { FileField } from "./file-field";
import { TargetsField } from "./targets-field";
import { useFollowUp } from "./use-follow-up";

const SOURCES = [
  { value: "file", label: "File" },
  { value: "paste", label: "Paste" },
  { value: "url", label: "URL" },
] as const;

interface DraftProps {
  draft: AppDraft;
  change: (changes: Partial<AppDraft>) => void;
}

export function NewAppForm() {
  const project = useProject();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [showOptions, setShowOptions] = useState(false);
  const generate = useFollowUp(async () => api.factory.generate(await prepareDraft(project.id, draft)));
  const change: DraftProps["change"] = (changes) => setDraft({ ...draft, ...changes });

  return (
    <Card>
      <Form aria-label="New app" onSubmit={generate.run} className="gap-0">
        <div className="flex flex-col gap-4 p-5">
          <div className="flex items-center justify-between gap-4">
            <h2 className="text-base font-semibold tracking-tight">New app</h2>
            <Segmented
              label="Source"
              value={draft.source}
              options={SOURCES}
              onChange={(source) => change({ source })}
            />
          </div>
          <DocumentField draft={draft} change={change} />
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <TargetsField targets={draft.targets} onChange={(targets) => change({ targets })} />
            <p className="text-xs text-muted-foreground">
              React is a Vite project. HTMX is a FastAPI project with Jinja2 templates.
            </p>
          </div>
          {showOptions && <Options draft={draft} change={change} />}
          <ErrorNotice error={generate.error} />
        </div>
        <CardFooter className="justify-between pl-2.5">
          <Button variant="ghost" size="sm" aria-expanded={showOptions} onClick={() => setShowOptions(!showOptions)}>
            <ChevronRight className={cn("transition-transform", showOptions && "rotate-90")} />
            Options
          </Button>
          <Button type="submit" variant="primary" pending={generate.pending}>
            Generate app
          </Button>
        </CardFooter>
      </Form>
    </Card>
  );
}

function DocumentField({ draft, change }: DraftProps) {
  switch (draft.source) {
    case "file":
      return (
        <FileField
          label="Choose an OpenAPI document, or drop it here"
          aria-label="OpenAPI document"
          hint="OpenAPI 3 or Swagger 2, as JSON or YAML. For a document in several files, a ZIP of them."
          className="min-h-36"
          file={draft.file}
          onFile={(file) => change({ file })}
        />
      );
    case "paste":
      return (
        <Textarea
          aria-label="OpenAPI document"
          placeholder={"openapi: 3.1.0\ninfo:\n  title: …"}
          spellCheck={false}
          className="h-36 font-mono sm:text-xs/5"
          value={draft.text}
          onChange={(event) => change({ text: event.target.value })}
        />
      );
    case "url":
      return (
        <Field label="Document URL" hint="The JSON or YAML itself, not a page that displays it. The server fetches it.">
          <Input
            inputMode="url"
            autoCapitalize="none"
            placeholder="https://api.example.com/openapi.json"
            value={draft.url}
            onChange={(event) => change({ url: event.target.value })}
          />
        </Field>
      );
  }
}

function Options({ draft, change }: DraftProps) {
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <Field label="App name" hint="Replaces the document's title.">
        <Input autoComplete="off" value={draft.name} onChange={(event) => change({ name: event.target.value })} />
      </Field>
      <Field label="API address" hint="Replaces the document's first server.">
        <Input
          inputMode="url"
          autoCapitalize="none"
          placeholder="https://api.example.com/v1"
          value={draft.apiBaseUrl}
          onChange={(event) => change({ apiBaseUrl: event.target.value })}
        />
      </Field>
      <Field label="Token file" hint="Design tokens for this app alone, laid over the brand.">
        <FileField compact label="Choose a file" file={draft.tokens} onFile={(tokens) => change({ tokens })} />
      </Field>
      <Field label="Overrides" hint="JSON or YAML that changes labels, columns, widgets and order.">
        <FileField compact label="Choose a file" file={draft.overrides} onFile={(overrides) => change({ overrides })} />
      </Field>
    </div>
  );
}
