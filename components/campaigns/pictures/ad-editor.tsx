import { useState } from "react";
import * as z from "zod";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Checkbox, Select } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { LAYOUT_IDS, LAYOUTS } from "@/lib/campaigns/images/layouts";
import { Layout, type AdCopy, type AdSetting, type MixedMediaAsset } from "@/lib/campaigns/results";
import { ButtonField, CountedField, isTooLong } from "../copy/counted-field";
import { OvertakenNotice } from "../notices";
import { useStudio } from "../studio-context";
import { useKeptDraft } from "@/components/ui/use-kept-draft";
import { AdFrame } from "./ad-frame";
import { EditorGroup, PictureEditor } from "./picture-editor";
import { placementOf } from "./placements";
import { ReplacePicture } from "./replace-picture";

// Only the parts that were touched are sent, so that the others go on following the campaign's copy.
const Edits = z.object({ headline: z.string(), cta: z.string(), layout: Layout }).partial();
const Draft = Edits.extend({ of: z.number() });

export function LayoutOptions() {
  return LAYOUT_IDS.map((id) => (
    <option key={id} value={id}>
      {LAYOUTS[id].label}
    </option>
  ));
}

function AdText({ ad }: { ad: MixedMediaAsset }) {
  const { write } = useStudio();
  const [draft, setDraft] = useKeptDraft(`ad:${ad.id}`, Draft);
  const { headline, cta, layout } = { ...ad.overlayText, layout: ad.layout, ...draft };
  const change = (edit: z.infer<typeof Edits>) => setDraft({ of: ad.version, ...draft, ...edit });
  const save = useAction(async () => {
    const { saved } = await write("updateAsset", { assetId: ad.id, baseVersion: ad.version, ...Edits.parse(draft) });
    if (saved) setDraft(undefined);
  });
  const unfit = !headline.trim() || isTooLong([ad.platform], "headline", headline);

  return (
    <EditorGroup title="Text">
      <CountedField
        kind="headline"
        platforms={[ad.platform]}
        value={headline}
        onChange={(value) => change({ headline: value })}
      />
      <ButtonField platform={ad.platform} value={cta} onChange={(value) => change({ cta: value })} />
      <Field label="Layout" hint={LAYOUTS[layout].description}>
        <Select value={layout} onChange={({ target }) => change({ layout: Layout.parse(target.value) })}>
          <LayoutOptions />
        </Select>
      </Field>
      <OvertakenNotice draftOf={draft?.of} latest={ad.version} />
      <ErrorNotice error={save.error} />
      <div className="flex justify-end gap-2">
        {draft && <Button onClick={() => setDraft(undefined)}>Discard</Button>}
        <Button variant="primary" disabled={!draft || unfit} pending={save.pending} onClick={() => save.run()}>
          Save text
        </Button>
      </div>
    </EditorGroup>
  );
}

interface AdEditorProps {
  ad: MixedMediaAsset;
  copy: AdCopy | null;
  setting: AdSetting;
  onBack: () => void;
}

export function AdEditor({ onBack, ...shown }: AdEditorProps) {
  const { ad, setting } = shown;
  const [showSafeZone, setShowSafeZone] = useState(false);
  const hasSafeZone = Object.values(placementOf(ad).safeZone).some((margin) => margin > 0);
  return (
    <PictureEditor
      picture={ad}
      backLabel="All ads"
      onBack={onBack}
      preview={<AdFrame {...shown} showSafeZone={showSafeZone} />}
      previewOption={
        hasSafeZone && (
          <Checkbox
            label="Safe zone"
            checked={showSafeZone}
            onChange={({ target }) => setShowSafeZone(target.checked)}
          />
        )
      }
    >
      <AdText ad={ad} />
      <ReplacePicture picture={ad} imageService={setting.imageService} />
    </PictureEditor>
  );
}
