// An HTMX app calls the API from its server, so this watches from a relay in front of the mock.
import { createHash } from "node:crypto";
import { request as httpRequest } from "node:http";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";
import type { Page as Tab } from "playwright-core";
import type { Page, UiModel } from "../../../lib/factory/model/schema";
import { serveOnLoopback } from "../../support/loopback";
import { pathPattern } from "../../support/sample-api";
import { callsOf, credentialsOf } from "./plan";
import { withValidValues } from "./valid-values";
import { type Exchange, listedUrl, refusalOf } from "./verdicts";
import type { Visit } from "./visit";

export async function startRelay(target: string) {
  const relay = { exchanges: [] as (Exchange & { method: string; path: string })[] };
  const server = await serveOnLoopback(async (incoming, outgoing) => {
    const { method = "GET", url = "", headers } = incoming;
    const body = await buffer(incoming);
    const onward = httpRequest(target + url, { method, headers }, async (answer) => {
      const content = await buffer(answer);
      relay.exchanges.push({
        method,
        path: url.replace(/\?.*/, ""),
        request: `${method} ${url} ${body}`,
        status: answer.statusCode,
        text: String(content),
        violations: answer.headers["sl-violations"]?.toString(),
      });
      // A redirect is the API's answer too; where it leads is no part of the mock.
      const { location: _, ...kept } = answer.headers;
      outgoing.writeHead(answer.statusCode ?? 502, kept).end(content);
    });
    onward.on("error", () => outgoing.destroy()).end(body);
  });
  return Object.assign(relay, server);
}

export interface HtmxSession {
  tab: Tab;
  model: UiModel;
  project: string;
  url: string;
  relay: Awaited<ReturnType<typeof startRelay>>;
}

/** Stores what signing in would. */
async function signIn({ tab, model, project }: HtmxSession, page: Page): Promise<void> {
  const cookie = (await tab.context().cookies()).find(({ name }) => name.endsWith(".session"));
  const owner = createHash("sha256")
    .update(cookie?.value ?? "")
    .digest("hex");
  const credentials = credentialsOf(model, page).map((held) => [held.in, held.name, held.value]);
  const database = new DatabaseSync(path.join(project, ".sessions.sqlite3"), { timeout: 10_000 });
  database.prepare("REPLACE INTO entries VALUES (?, 'credentials', 1e12, ?)").run(owner, JSON.stringify(credentials));
  database.close();
}

/** Undefined when all is well. */
export async function visitHtmx(session: HtmxSession, page: Page, plan: Visit): Promise<string | undefined> {
  const { tab, model, relay } = session;
  const main = model.operations.find(({ id }) => id === callsOf(model, page)[0]?.operation);
  const sent = () =>
    relay.exchanges.findLast((each) => each.method === main?.method && pathPattern(main).test(each.path));

  async function open(url: string) {
    relay.exchanges = [];
    await tab.goto(session.url + url, { waitUntil: "domcontentloaded" });
  }

  async function submit(everything: boolean) {
    const missing = await tab.evaluate<string | undefined>(
      `driver.fill(${withValidValues({ ...plan, everything })}, types)`,
    );
    if (missing) return missing;
    relay.exchanges = [];
    const said = await tab.evaluate<string>("driver.send()");
    const exchange = sent();
    if (said === "crashed") return "The page failed after the form was sent.";
    return exchange ? refusalOf(exchange) : `Nothing was sent: ${said}`;
  }

  await signIn(session, page);
  await open(plan.url);
  if (plan.listed) await open(listedUrl(plan.listed, relay.exchanges[0]?.text));
  const broken = await tab.evaluate<string | undefined>("driver.brokenPage()");
  if (broken) return broken;
  if ("form" in page) return submit(plan.everything);
  const first = relay.exchanges[0];
  const refusal = plan.type === "list" && !sent() ? await submit(false) : first && refusalOf(first);
  if (refusal || plan.type !== "list") return refusal;
  return tab.evaluate<string | undefined>(`driver.checkRows(${JSON.stringify(sent())})`);
}
