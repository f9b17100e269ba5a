"use client";

import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { Button } from "./button";

const CONFIRMATION_MS = 1500;

/** `label` says what is copied: "Copy token". */
export function CopyButton({ text, label, className }: { text: string; label: string; className?: string }) {
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), CONFIRMATION_MS);
    } catch {
      toast.error("The browser refused to copy.", { description: "Select the text and copy it yourself." });
    }
  }

  return (
    <Button variant="ghost" size="icon" aria-label={label} title={label} className={className} onClick={copy}>
      {copied ? <Check className="text-success" /> : <Copy />}
      <span role="status" className="sr-only">
        {copied && "Copied"}
      </span>
    </Button>
  );
}
