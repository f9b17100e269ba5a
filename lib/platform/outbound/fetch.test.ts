import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { serveOnLoopback } from "@/tests/support/loopback";
import { fetchOutbound } from "./fetch";

const unlisted = await serveOnLoopback((_request, response) => response.end("secret"));
const site = await serveOnLoopback(({ url }, response) => {
  const redirect = (location: string) => response.writeHead(302, { location }).end();
  if (url === "/file") response.writeHead(200, { "content-type": "Text/Plain; charset=utf-8" }).end("hello");
  else if (url === "/moved") redirect("/file");
  else if (url === "/loop") redirect("/loop");
  else if (url === "/away") redirect(unlisted.url);
  else if (url === "/ftp") redirect(`ftp://${unlisted.host}`);
  else if (url === "/packed") response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("a".repeat(5000)));
  else if (url === "/drip") response.write("a");
  else response.writeHead(404).end();
});
const options = { maxBytes: 1000, timeoutMs: 10_000, allowHosts: [site.host], allowPublic: false };
afterAll(() => [site, unlisted].forEach((server) => server.close()));

describe("fetchOutbound", () => {
  it("follows a redirect, and gives the bytes, their type and the last URL", async () => {
    const base = site.url.replace("127.0.0.1", "localhost");
    const { bytes, ...rest } = await fetchOutbound(`${base}/moved`, options);
    expect(Buffer.from(bytes).toString()).toBe("hello");
    expect(rest).toEqual({ mediaType: "text/plain", url: `${base}/file` });
  });

  it("checks each hop before it connects", async () => {
    await expect(fetchOutbound(`${site.url}/away`, options)).rejects.toMatchObject({ code: "ADDRESS_REFUSED" });
    expect(unlisted.requests).toEqual([]);
  });

  it.each([
    ["/loop", "redirects more than 5 times"],
    ["/ftp", "is not an http or https address"],
    ["/gone?key=secret", "/gone answered 404 Not Found"],
    ["/packed", "is larger than 1000 bytes"],
  ])("says what is wrong with %s", async (path, message) => {
    await expect(fetchOutbound(site.url + path, options)).rejects.toThrow(message);
  });

  it("gives up on a body that never ends", async () => {
    await expect(fetchOutbound(`${site.url}/drip`, { ...options, timeoutMs: 100 })).rejects.toThrow("within 0.1 s");
  });

  it("says when nothing listens", async () => {
    const closed = await serveOnLoopback(() => {});
    closed.close();
    await expect(fetchOutbound(closed.url, { ...options, allowHosts: [closed.host] })).rejects.toThrow(
      "nothing is listening there",
    );
  });
});
