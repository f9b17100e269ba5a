"use client";

import { ArrowRight } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Card, CardFooter } from "@/components/ui/card";
import { formatCount } from "@/components/ui/format";
import { Checkbox } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { valueAt } from "@/lib/brand/core";
import type { Brand, BrandDetails, BrandPath, PartialBrand } from "@/lib/brand/schemas";
import { PART_LABELS } from "./labels";
import { Swatch } from "./swatch";
import { useBrandWrite } from "./use-brand-write";

type Proposal = NonNullable<BrandDetails["proposal"]>;

function describeScale(path: BrandPath, scale: object): string {
  const steps = Object.values(scale);
  if (path === "shadows") return formatCount(steps.length, "shadow");
  return `${steps.map((step) => valueAt(step, "fontSize") ?? step).join(", ")} px`;
}

function Value({ brand, path }: { brand: PartialBrand; path: BrandPath }) {
  const value = valueAt(brand, ...(path === "logo" ? ["logoUrl"] : path.split(".")));
  if (value === undefined) return <span className="text-muted-foreground">Not set</span>;
  const text = value instanceof Object ? describeScale(path, value) : String(value);
  if (path === "logo") {
    return (
      <img
        src={text}
        alt="Logo"
        className="h-8 w-fit max-w-32 rounded-sm border object-contain p-1"
        style={{ background: brand.colors?.background ?? "white" }}
      />
    );
  }
  return (
    <span className="flex min-w-0 items-center gap-2" title={text}>
      {/colors\./i.test(path) && <Swatch color={text} />}
      <span className="truncate">{text}</span>
    </span>
  );
}

function hintOf({ handEdited, origin }: Proposal["changes"][number]): string | undefined {
  if (handEdited) return "You set this by hand";
  return origin.note ?? (origin.confidence === undefined ? undefined : `${Math.round(origin.confidence * 100)}% sure`);
}

export function ProposalCard({ proposal, brand, version }: { proposal: Proposal; brand: Brand; version: number }) {
  const { canEdit } = useProject();
  const [paths, setPaths] = useState(proposal.changes.filter((change) => !change.handEdited).map(({ path }) => path));
  const accept = useBrandWrite(async (project) => {
    const saved = await api.brand.acceptProposal({ project, proposalId: proposal.id, paths, baseVersion: version });
    toast.success(`Saved as version ${saved.version}`);
  });
  const dismiss = useBrandWrite((project) => api.brand.dismissProposal({ project, proposalId: proposal.id }));
  return (
    <Section
      title={`Proposed by ${proposal.source}`}
      description="A later reference changes the brand only where you accept it."
      className="wrap-anywhere"
    >
      <Card>
        <ul className="divide-y">
          {proposal.changes.map((change) => (
            <li
              key={change.path}
              className="grid min-h-14 grid-cols-1 items-center gap-x-4 gap-y-2 px-5 py-2 md:grid-cols-3"
            >
              <Checkbox
                label={<span className="font-medium">{PART_LABELS[change.path]}</span>}
                hint={hintOf(change)}
                disabled={!canEdit}
                checked={paths.includes(change.path)}
                onChange={({ target }) =>
                  setPaths(target.checked ? [...paths, change.path] : paths.filter((path) => path !== change.path))
                }
              />
              <div className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-4 md:col-span-2">
                <Value brand={brand} path={change.path} />
                <ArrowRight aria-label="becomes" className="text-muted-foreground" />
                <div className="flex min-w-0 items-center justify-between gap-3">
                  <Value brand={proposal.brand} path={change.path} />
                  {change.origin.cropUrl && change.path !== "logo" && (
                    <img
                      src={change.origin.cropUrl}
                      alt="Where it was seen"
                      className="h-9 max-w-24 rounded-sm border object-contain max-sm:hidden"
                    />
                  )}
                </div>
              </div>
            </li>
          ))}
        </ul>
        {canEdit && (
          <CardFooter>
            <ErrorNotice error={accept.error ?? dismiss.error} className="w-full" />
            <Button pending={dismiss.pending} onClick={() => dismiss.run()}>
              Dismiss
            </Button>
            <Button
              variant="primary"
              disabled={paths.length === 0}
              pending={accept.pending}
              onClick={() => accept.run()}
            >
              Accept {formatCount(paths.length, "change")}
            </Button>
          </CardFooter>
        )}
      </Card>
    </Section>
  );
}
