import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { decodeText } from "../../lib/platform/text";
import { connectMcp } from "../support/mcp";
import type { Figure } from "../support/measure";
import { withOwnServer } from "../support/own-server";
import { shareOfColour, takeWholePath } from "../support/whole-path";

/** The first file of a folder whose name matches, or else its first file. */
function readPreferred(folder: string, preferred: RegExp): string {
  const names = readdirSync(folder).toSorted();
  return decodeText(readFileSync(path.join(folder, names.find((name) => preferred.test(name)) ?? names[0])));
}

/** A sample reference, document and brief, taken to an app and an ad by a real MCP client. */
export default function wholePath(samples: string): Promise<Figure[]> {
  const [firstBrief] = decodeText(readFileSync(path.join(samples, "briefs.jsonl"))).split("\n");
  const inputs = {
    reference: JSON.parse(readPreferred(path.join(samples, "references"), /reference\.ref-session/)),
    openapi: readPreferred(path.join(samples, "openapi"), /clinic/),
    brief: JSON.parse(firstBrief).brief,
  };
  return withOwnServer({}, async (server, token) => {
    const { brand, files, copy, ad } = await takeWholePath(await connectMcp(`${server.url}/mcp`, token), inputs);
    const { primary } = brand.colors;
    const { width, height } = await sharp(ad).metadata();
    const share = await shareOfColour(ad, primary);
    const worn = Buffer.from(files["tailwind.config.js"]).includes(primary);
    return [
      {
        name: "The reference's primary colour",
        value: primary,
        met: JSON.stringify(inputs.reference).toLowerCase().includes(primary),
      },
      {
        name: "The app",
        value: `${Object.keys(files).length} files, ${worn ? "in" : "not in"} that colour`,
        met: worn,
      },
      { name: "Headlines", value: copy.headlines.join(" | "), met: copy.headlines.length >= 3 },
      { name: "The ad", value: `${width}×${height}, ${Math.round(share * 100)}% in that colour`, met: share > 0.01 },
    ];
  });
}
