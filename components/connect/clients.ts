export interface ClientGuide {
  name: string;
  /** Where the snippet goes. */
  place: string;
  snippet(url: string): string;
  next: string;
  /** It connects from its maker's servers, which cannot reach localhost. */
  needsPublicUrl?: boolean;
}

const json = (value: object) => JSON.stringify(value, null, 2);
const SIGNS_IN = "A browser opens for you to allow it.";

export const CLIENT_GUIDES: ClientGuide[] = [
  {
    name: "Claude Code",
    place: "Run in a terminal",
    snippet: (url) => `claude mcp add --transport http launchloom ${url}`,
    next: `Then type /mcp in Claude Code and choose Launchloom. ${SIGNS_IN}`,
  },
  {
    name: "Claude",
    place: "Add as a custom connector, in claude.ai or Claude Desktop",
    snippet: (url) => url,
    next: `Then choose Connect. ${SIGNS_IN}`,
    needsPublicUrl: true,
  },
  {
    name: "ChatGPT",
    place: "Turn on developer mode, and add this URL with OAuth",
    snippet: (url) => url,
    next: SIGNS_IN,
    needsPublicUrl: true,
  },
  {
    name: "Cursor",
    place: "Put in .cursor/mcp.json",
    snippet: (url) => json({ mcpServers: { launchloom: { url } } }),
    next: `Then connect it in Cursor's MCP settings. ${SIGNS_IN}`,
  },
  {
    name: "VS Code",
    place: "Put in .vscode/mcp.json",
    snippet: (url) => json({ servers: { launchloom: { type: "http", url } } }),
    next: `Then start the server from that file. ${SIGNS_IN}`,
  },
  {
    name: "Codex",
    place: "Put in ~/.codex/config.toml",
    snippet: (url) => `[mcp_servers.launchloom]\nurl = "${url}"`,
    next: `Then run codex mcp login launchloom. ${SIGNS_IN}`,
  },
  {
    name: "Gemini CLI",
    place: "Put in ~/.gemini/settings.json",
    snippet: (url) => json({ mcpServers: { launchloom: { httpUrl: url } } }),
    next: `Then type /mcp auth launchloom in Gemini CLI. ${SIGNS_IN}`,
  },
  {
    name: "OpenCode",
    place: "Put in opencode.json",
    snippet: (url) => json({ mcp: { launchloom: { type: "remote", url } } }),
    next: `Then use one of its tools. ${SIGNS_IN}`,
  },
  {
    name: "mcp-remote",
    place: "For a client that only runs local commands",
    snippet: (url) => json({ mcpServers: { launchloom: { command: "npx", args: ["-y", "mcp-remote", url] } } }),
    next: `Then restart the client. ${SIGNS_IN}`,
  },
  {
    name: "With a token",
    place: "For a script, or a client that cannot open a browser",
    snippet: (url) =>
      json({ mcpServers: { launchloom: { type: "http", url, headers: { Authorization: "Bearer TOKEN" } } } }),
    next: "Make a token with New token, above, and put it in place of TOKEN.",
  },
];
