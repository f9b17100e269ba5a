import sharp from "sharp";
import { median, type Figure } from "../support/measure";
import { withPrivateDatabase } from "../support/private-database";
import { newUser, type TestUser } from "../support/users";

const SAMPLES = 15;
const crop = await sharp({ create: { width: 200, height: 60, channels: 3, background: "teal" } })
  .png()
  .toBuffer();

/** Saves a session with ids of its own and a screenshot whose name is taken, and gives the milliseconds. */
async function timeSave({ api, project }: TestUser, count: number): Promise<number> {
  const data = {
    version: "1.0",
    source_url: `https://example.test/${count}`,
    timestamp: new Date().toISOString(),
    idea_folder: project.name,
    colors: Array.from({ length: 10 }, (_, index) => ({
      id: `color-${count}-${index}`,
      hex: `#${1000 + count}${index}f`,
      role: "primary",
    })),
    elements: [
      { id: "elem-001", selector: "main", screenshots: { element_crop: `base64:${crop.toString("base64")}` } },
    ],
  };
  const started = performance.now();
  await api.references.save({ data });
  return performance.now() - started;
}

async function userWithSaves(saves: number): Promise<TestUser> {
  const user = await newUser();
  for (let count = 1; count <= saves; count++) await timeSave(user, count);
  return user;
}

export default function saves(): Promise<Figure[]> {
  return withPrivateDatabase(async () => {
    const full = await userWithSaves(499);
    const [tenth, last]: number[][] = [[], []];
    // Taking turns gives both the same warmth and the same noise.
    for (let sample = 0; sample < SAMPLES; sample++) {
      tenth.push(await timeSave(await userWithSaves(9), 10));
      last.push(await timeSave(full, 500 + sample));
    }
    const ratio = median(last) / median(tenth);
    const value = `${ratio.toFixed(2)}× (${median(last).toFixed(1)} ms against ${median(tenth).toFixed(1)} ms)`;
    return [{ name: "The 500th save to a project against the tenth", value, target: "at most 2×", met: ratio <= 2 }];
  });
}
