import { useCallback, useRef, useState } from "react";
import { usePolling } from "@/components/ui/use-polling";
import { Outcome, type CampaignDetail } from "@/lib/campaigns/results";
import { loadWholeCampaign, type Call, type WriteName } from "./tools";

const POLL_MS = 1500;

interface Options {
  first?: CampaignDetail;
  firstOutcome?: Outcome;
  onSaved?: (name: WriteName, input: object) => void;
}

/** Keeps a campaign in step with the writes made through `write`, and with image work that is still running. */
export function useLiveCampaign(call: Call, campaignId: string, { first, firstOutcome, onSaved }: Options = {}) {
  const [campaign, setCampaign] = useState(first);
  const [outcome, setOutcome] = useState(firstOutcome);
  const latestLoad = useRef(0);

  const reload = useCallback(async (): Promise<boolean> => {
    const load = ++latestLoad.current;
    const loaded = await loadWholeCampaign((input) => call("getCampaign", input), campaignId).catch(() => undefined);
    if (loaded && load === latestLoad.current) setCampaign(loaded);
    return loaded !== undefined;
  }, [call, campaignId]);

  usePolling(campaign?.drawing ?? false, POLL_MS, reload);

  const write: Call<WriteName> = async (name, input) => {
    setOutcome(undefined);
    const result = await call(name, input).catch(async (error: unknown) => {
      // After a conflict, the other person's version is what this one needs to see.
      await reload();
      throw error;
    });
    const { saved, notices } = Outcome.parse(result);
    const behind = saved && !(await reload()) ? ["Saved, but the result could not be loaded. Reload to see it."] : [];
    setOutcome({ saved, notices: [...notices, ...behind] });
    if (saved) onSaved?.(name, input);
    return result;
  };

  return { campaign, outcome, clearOutcome: () => setOutcome(undefined), write, reload };
}
