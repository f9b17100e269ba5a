import { History, Undo2 } from "lucide-react";
import { useEffect, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ErrorNotice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import type { Asset, AssetVersion } from "@/lib/campaigns/results";
import { useStudio } from "./studio-context";

/** An asset's Undo and Versions buttons, and what they show below. */
export function useVersions(asset: Asset | null) {
  const { write, canEdit } = useStudio();
  const [open, setOpen] = useState(false);
  const restore = useAction(async (version?: number) => {
    if (asset) await write("restoreAsset", { assetId: asset.id, baseVersion: asset.version, version });
  });

  const buttons = asset && (
    <>
      {canEdit && (
        <Button variant="ghost" disabled={!asset.canUndo} pending={restore.pending} onClick={() => restore.run()}>
          <Undo2 />
          Undo
        </Button>
      )}
      <Button variant="ghost" aria-expanded={open} onClick={() => setOpen(!open)}>
        <History />
        Versions
      </Button>
    </>
  );
  const list = (
    <>
      <ErrorNotice error={restore.error} />
      {asset && open && <VersionList key={asset.version} asset={asset} onRestore={canEdit ? restore.run : undefined} />}
    </>
  );
  return { buttons, list };
}

function VersionList({ asset, onRestore }: { asset: Asset; onRestore?: (version: number) => void }) {
  const { call } = useStudio();
  const [cursor, setCursor] = useState<string>();
  const [page, setPage] = useState<{ versions: AssetVersion[]; nextCursor?: string }>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    let wanted = true;
    call("listAssetVersions", { assetId: asset.id, cursor }).then(({ versions, nextCursor }) => {
      if (wanted) setPage((earlier) => ({ versions: [...(earlier?.versions ?? []), ...versions], nextCursor }));
    }, setError);
    return () => void (wanted = false);
  }, [call, asset.id, cursor]);

  if (error) return <ErrorNotice error={error} />;
  if (!page) return <Skeleton className="h-16" />;
  return (
    <Card className="max-h-80 overflow-y-auto" tabIndex={-1}>
      <ol aria-label="Versions" className="divide-y">
        {page.versions.map(({ version, change, author, createdAt, headline, url }) => (
          <li key={version} className="flex h-16 items-center gap-3 px-4">
            {url && <img src={url} alt="" className="size-10 shrink-0 rounded-md border object-cover" />}
            <div className="min-w-0 flex-1">
              <p className="truncate">
                <span className="font-medium">Version {version}</span> · {change}
              </p>
              <p className="truncate text-xs text-muted-foreground">
                <RelativeTime date={createdAt} />
                {[author, headline].map((part) => part && ` · ${part}`)}
              </p>
            </div>
            {version === asset.version && <Badge>Latest</Badge>}
            {version !== asset.version && onRestore && (
              <Button size="sm" aria-label={`Restore version ${version}`} onClick={() => onRestore(version)}>
                Restore
              </Button>
            )}
          </li>
        ))}
      </ol>
      {page.nextCursor && (
        <Button variant="ghost" className="w-full rounded-none border-t" onClick={() => setCursor(page.nextCursor)}>
          Show earlier versions
        </Button>
      )}
    </Card>
  );
}
