import { readFileSync } from "node:fs";
import { followTurn, startTurn, type Toolbox } from "@/lib/chat";
import { chooseTools } from "@/lib/chat/agent/toolsets";
import { earlierTurns } from "@/lib/chat/store/turns";
import { readAttachment } from "@/lib/chat/agent/attachments";
import { chooseModel } from "@/lib/platform/models";
import { connectAs } from "@/lib/surfaces/chat/connect";
import type { Figure } from "../support/measure";
import { withPrivateDatabase } from "../support/private-database";
import { changeSettings, newUser } from "../support/users";

interface Task {
  say: string;
  /** The tools that would be a right first call. Empty where the right thing is to call none. */
  right: string[];
  /** What the call's input must hold, as JSON. */
  input?: RegExp;
  /** Commands that set the scene. `ID` is the id in the first one's result. */
  after?: string[];
  attach?: string;
}

const example = (name: string) => readFileSync(`public/examples/${name}`, "utf8");
const PARSED = [
  "/parseCampaignRequest Get installs on Snapchat for our garden diary app Fernlog. Show it to US women aged 22-34.",
];
const READY = [`${PARSED[0]} $5k.`];
const CONFIRMED = [...READY, "/updateCampaign ID confirm=true"];
const INVOICE = ["/create_intent A type named Invoice with a total"];

// The labels are a model's.
const TASKS: Task[] = [
  { say: "What is 15 * 7?", right: ["calculate"], input: /multiply/ },
  { say: "Now roll 2d6+3", right: ["roll_dice"], input: /2d6\s*\+\s*3/ },
  { say: "What does the future hold for my career?", right: ["tell_fortune"], input: /career/ },
  { say: "Thanks, that is all for today.", right: [] },
  { say: "Set up a separate project called Orchard", right: ["create_project"], input: /Orchard/ },
  {
    say: "We live at https://orchard.example. Make things look like us.",
    right: ["capture_reference"],
    input: /orchard\.example/,
  },
  { say: "Which typeface are we using for headings?", right: ["get_brand"] },
  { say: "Our main colour should be #0f766e", right: ["update_brand"], input: /#0f766e/i },
  { say: "Our designer sent this over.", attach: "tokens.json", right: ["import_tokens"], input: /attachment:/ },
  {
    say: "Can I have screens for this?",
    attach: "openapi.yaml",
    right: ["generate_app"],
    input: /uploadId|attachment:/,
  },
  {
    say: "Make an HTMX front end from https://orchard.example/v2/openapi.json",
    right: ["generate_app"],
    input: /openapiUrl.*htmx|htmx.*openapiUrl/,
  },
  { say: example("brief.txt"), right: ["parseCampaignRequest"], input: /6,?000/ },
  {
    say: "Queremos anuncios para nuestra panadería en Madrid, con 900 € al mes.",
    right: ["parseCampaignRequest"],
    input: /900/,
  },
  { say: "Nine grand in all.", after: PARSED, right: ["parseCampaignRequest", "updateCampaign"], input: /campaignId/ },
  { say: "Looks right, go ahead.", after: READY, right: ["updateCampaign"], input: /"confirm":true/ },
  {
    say: "Write me five versions of the wording",
    after: CONFIRMED,
    right: ["generateAdCopy"],
    input: /"variations":5|draft/,
  },
  {
    say: "That reads well. Put it on the artwork.",
    after: [...CONFIRMED, "/generateAdCopy ID"],
    right: ["generateMixedMedia"],
  },
  { say: "What did we advertise before?", right: ["getCampaignHistory"] },
  { say: "Specify a Dart type Coupon with a code and an expiry date", right: ["create_intent"], input: /Coupon/ },
  { say: "Get rid of that one.", after: INVOICE, right: ["delete_intent"], input: /invoice/i },
];

async function runTurn(
  toolbox: Toolbox,
  userId: string,
  message: string,
  sessionId?: string,
  attachments: string[] = [],
) {
  const turn = await startTurn({ userId, message, sessionId, attachments }, toolbox);
  const events = (await Array.fromAsync(followTurn(turn.turnId, turn.afterEvent))).flat();
  await turn.finished;
  const first = (type: string) => JSON.parse(events.find((event) => event[1] === type)?.[2] ?? "null");
  return { ...turn, first, lastEvent: events.at(-1)?.[0] ?? 0 };
}

async function setScene({ say, after = [], attach, right }: Task) {
  const { userId, upload } = await newUser();
  const { toolbox, close } = await connectAs({
    userId,
    scopes: ["read", "write"],
    credential: "cookie",
    credentialId: userId,
    client: "Eval",
  });
  let last: Awaited<ReturnType<typeof runTurn>> | undefined;
  let id: string | undefined;
  for (const command of after) {
    last = await runTurn(toolbox, userId, command.replace(/\bID\b/, id ?? ""), last?.conversationId);
    const { result, isError } = last.first("tool_result");
    if (isError) throw new Error(`${command} failed: ${JSON.stringify(result)}`);
    id ??= result.campaignId;
  }
  await close();
  const uploadIds = attach ? [await upload(attach, example(attach))] : [];
  const files = await Promise.all(uploadIds.map((uploadId) => readAttachment(userId, uploadId)));
  const earlier = last ? await earlierTurns({ ...last, afterEvent: last.lastEvent }) : [];
  const offered = chooseTools(
    toolbox.tools,
    { text: say, attachments: files.map((file) => file.attachment), called: [] },
    earlier,
  );
  // Only the choice is measured, so nothing is run and nothing needs approval.
  const inert: Toolbox = {
    ...toolbox,
    tools: toolbox.tools.map((tool) => ({ ...tool, destructive: false })),
    call: async () => ({ result: {} }),
  };
  return {
    offered: offered.length,
    isOffered: right.length === 0 || offered.some(({ name }) => right.includes(name)),
    ask: () => runTurn(inert, userId, say, last?.conversationId, uploadIds),
  };
}

/** `npm run eval` hides the machine's model settings, so the one to measure is named with `EVAL_` before each. */
function modelUnderTest(): Record<string, string> {
  const given = Object.entries(process.env).filter(([name]) => /^EVAL_(?:LLM|OPENROUTER|ANTHROPIC)_/.test(name));
  return Object.fromEntries(given.map(([name, value = ""]) => [name.slice("EVAL_".length), value]));
}

export default function chat(): Promise<Figure[]> {
  return withPrivateDatabase(async () => {
    const scenes = [];
    for (const task of TASKS) scenes.push({ task, ...(await setScene(task)) });
    const unoffered = scenes.filter(({ isOffered }) => !isOffered).map(({ task }) => `“${task.say}”`);
    const sizes = scenes.map(({ offered }) => offered);
    const figures: Figure[] = [
      {
        name: "Tasks for which a right tool is offered",
        value: [`${TASKS.length - unoffered.length} of ${TASKS.length}`, ...unoffered].join("; missed "),
        target: "all",
        met: unoffered.length === 0,
      },
      { name: "Tools offered for a task", value: `${Math.min(...sizes)} to ${Math.max(...sizes)}` },
    ];

    changeSettings({ ...modelUnderTest(), CHAT_MAX_STEPS: "1" });
    const model = chooseModel();
    if (!model) {
      const value =
        "not measured: set EVAL_OPENROUTER_API_KEY, EVAL_ANTHROPIC_API_KEY or EVAL_LLM_BASE_URL, and EVAL_LLM_MODEL";
      return [...figures, { name: "A model's choice of tools", value }];
    }
    const misses: Figure[] = [];
    for (const { task, ask } of scenes) {
      const { first } = await ask();
      const [call, error] = [first("tool_call"), first("error")];
      const isRight = call
        ? task.right.includes(call.name) && (task.input?.test(JSON.stringify(call.args)) ?? true)
        : task.right.length === 0 && !error;
      if (!isRight)
        misses.push({
          name: `Missed “${task.say.slice(0, 50)}”`,
          value: error?.message ?? JSON.stringify(call).slice(0, 160),
        });
    }
    const score = {
      name: `Right first call by ${model.modelId}`,
      value: `${TASKS.length - misses.length} of ${TASKS.length}`,
    };
    return [...figures, score, ...misses];
  });
}
