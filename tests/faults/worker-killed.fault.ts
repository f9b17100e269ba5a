import { BRIEF } from "./load";
import { secondsUntilDone, startLongRun } from "./long-run";
import { secondsUntil, underLoad, within, type Rig } from "./rig";

async function confirmedCampaign({ call }: Rig): Promise<string> {
  const { campaignId } = await call("POST", "/campaigns", { input: BRIEF });
  await call("PATCH", `/campaigns/${campaignId}`, { confirm: true });
  return campaignId;
}

export default () =>
  underLoad({}, async (rig) => {
    const makeAds = (campaignId: string) => rig.call("POST", `/campaigns/${campaignId}/composites`, {});
    const versionsOf = async (campaignId: string) =>
      (
        await rig.sql(
          "SELECT FROM creative_asset_versions JOIN creative_assets a ON a.id = asset_id WHERE campaign_id = $1",
          [campaignId],
        )
      ).length;
    const [calm, struck] = [await confirmedCampaign(rig), await confirmedCampaign(rig)];
    await makeAds(calm);

    const runId = await startLongRun(rig);
    const ads = makeAds(struck);
    await secondsUntil(
      async () => (await rig.sql("SELECT DISTINCT name FROM pgboss.job WHERE state = 'active'")).length === 2,
      10,
    );
    rig.kill("worker");
    const seconds = await secondsUntilDone(rig, runId);
    await ads;
    const retried = (await rig.sql("SELECT DISTINCT name FROM pgboss.job WHERE retry_count > 0")).length;
    const [expected, made] = [await versionsOf(calm), await versionsOf(struck)];
    return [
      { name: "Kinds of job that were cut off", value: String(retried), target: "2", met: retried === 2 },
      within("The run finishes", seconds, 60),
      {
        name: "Assets made",
        value: `${made}, against ${expected} with no fault`,
        target: "the same",
        met: made === expected,
      },
    ];
  });
