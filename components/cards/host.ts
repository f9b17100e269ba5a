import {
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
  type App,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";

// An image service can take minutes, and a call otherwise gives up after one.
const LONGEST_CALL_MS = 600_000;

export type ToolResult = Partial<Awaited<ReturnType<App["callServerTool"]>>>;

/** What a card asks of the chat that shows it. */
export interface Host {
  /** False where the host lets a card call no tools; the card is then for reading only. */
  canCall: boolean;
  call(name: string, input: object): Promise<unknown>;
  /** Says something to the model as the user. */
  say(text: string): Promise<void>;
  /** Tells the model what the user has done in the card, without starting a turn. */
  inform(text: string): void;
  openLink(url: string): void;
}

/** A result's content. Some hosts pass on only its text, which is the same JSON. A failure is thrown. */
export function contentOf({ structuredContent, content = [], isError }: ToolResult): unknown {
  if (structuredContent && !isError) return structuredContent;
  const text = content.find((block) => block.type === "text")?.text ?? "The tool gave no result.";
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new Error(text);
  }
  if (isError) throw parsed;
  return parsed;
}

export function hostOf(app: App): Host {
  const { serverTools, updateModelContext } = app.getHostCapabilities() ?? {};
  return {
    canCall: serverTools !== undefined,
    async call(name, input) {
      if (!serverTools) throw new Error("This chat does not let cards call tools. Use the dashboard.");
      return contentOf(await app.callServerTool({ name, arguments: { ...input } }, { timeout: LONGEST_CALL_MS }));
    },
    async say(text) {
      const { isError } = await app.sendMessage({ role: "user", content: [{ type: "text", text }] });
      if (isError) throw new Error(`The chat did not take the message. Send it yourself: “${text}”`);
    },
    inform(text) {
      if (updateModelContext) app.updateModelContext({ content: [{ type: "text", text }] }).catch(console.warn);
    },
    openLink: (url) => void app.openLink({ url }).catch(console.warn),
  };
}

export function followHostLook({ theme, styles }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
}
