"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Checkbox, Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { useAction } from "@/components/ui/use-action";
import { useAnnounce } from "./use-announce";

export function CaptureForm({ hasBrand }: { hasBrand: boolean }) {
  const project = useProject();
  const router = useRouter();
  const announce = useAnnounce();
  const [url, setUrl] = useState("");
  const [applyToBrand, setApplyToBrand] = useState(false);
  const capture = useAction(async () => {
    const { referenceId, brandChange } = await api.references.capture({ project: project.id, url, applyToBrand });
    announce("Captured", brandChange);
    router.push(`/p/${project.id}/references/${referenceId}`);
  });
  return (
    <Form onSubmit={capture.run} className="gap-3">
      <div className="flex items-end gap-2">
        <Field label="Capture a site" className="flex-1">
          <Input
            required
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            placeholder="example.com"
            value={url}
            readOnly={capture.pending}
            onChange={(event) => setUrl(event.target.value)}
          />
        </Field>
        <Button type="submit" variant="primary" pending={capture.pending}>
          Capture
        </Button>
      </div>
      {capture.pending ? (
        <div className="space-y-2">
          <Progress label="Capturing" />
          <p className="text-xs text-muted-foreground">
            Rendering the page and reading it. This carries on if you leave.
          </p>
        </div>
      ) : hasBrand ? (
        <Checkbox
          label="Apply to the brand at once"
          hint="Otherwise you review the changes first. Hand edits are kept either way."
          checked={applyToBrand}
          onChange={(event) => setApplyToBrand(event.target.checked)}
        />
      ) : (
        <p className="text-xs text-muted-foreground">Its colours, fonts and logo become this project&apos;s brand.</p>
      )}
      <ErrorNotice error={capture.error} />
    </Form>
  );
}
