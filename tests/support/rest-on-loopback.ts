import { buffer } from "node:stream/consumers";
import { handleRest } from "@/lib/surfaces/rest/handler";
import { serveOnLoopback } from "./loopback";
import { requestTo } from "./surfaces";
import { changeSettings } from "./users";

/** The real REST handler behind a real port, for a command to talk to without a build of the app. */
export async function serveRest() {
  /** `down` drops each request unread; `mute` handles a write and drops its answer. */
  const control: { fault?: "down" | "mute" } = {};
  const server = await serveOnLoopback(async (incoming, outgoing) => {
    if (control.fault === "down") return void incoming.socket.destroy();
    const gone = new AbortController();
    outgoing.on("close", () => gone.abort());
    const { method, url = "" } = incoming;
    const body = method === "GET" ? undefined : await buffer(incoming);
    const headers = { authorization: incoming.headers.authorization ?? "" };
    const response = await handleRest(requestTo(url, { method, headers, body, signal: gone.signal }));
    if (control.fault === "mute" && url.endsWith("/push")) return void incoming.socket.destroy();
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.bytes());
  });
  changeSettings({ LAUNCHLOOM_URL: server.url });
  return { ...server, control };
}
