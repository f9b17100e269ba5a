import { OutcomeNotice } from "@/components/campaigns/notices";
import { Badge } from "@/components/ui/badge";
import { AssetResult, type Asset } from "@/lib/campaigns/results";
import { CardLayout, type CardDefinition } from "./card";

const PICTURE = "max-h-96 max-w-full self-start rounded-lg border";

function AssetView({ asset }: { asset: Asset }) {
  if ("compositeUrl" in asset)
    return <img src={asset.compositeUrl} alt={asset.overlayText.headline} className={PICTURE} />;
  if ("url" in asset) return <img src={asset.url} alt="The new background" className={PICTURE} />;
  return (
    <ol className="divide-y rounded-lg border">
      {asset.headlines.map((headline, index) => (
        <li key={index} dir="auto" className="space-y-1 px-4 py-3 wrap-anywhere">
          <p className="font-medium">{headline}</p>
          <p className="text-muted-foreground">{asset.bodyText[index]}</p>
          <Badge>{asset.callsToAction[index]}</Badge>
        </li>
      ))}
    </ol>
  );
}

const titleOf = (asset: Asset) => ("compositeUrl" in asset ? "Ad" : "url" in asset ? "Ad image" : "Ad copy");

/** The version that one edit made. */
export const assetCard: CardDefinition<AssetResult> = {
  working: "Saving the change",
  schema: AssetResult,
  render: (result) => (
    <CardLayout title={titleOf(result.asset)} status={<Badge>Version {result.version}</Badge>}>
      <OutcomeNotice outcome={result} />
      <AssetView asset={result.asset} />
    </CardLayout>
  ),
};
