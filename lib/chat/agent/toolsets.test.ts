import { expect, test } from "vitest";
import { describeTool } from "../tool-info";
import { chooseTools } from "./toolsets";

const TOOLS = Object.entries({
  calculate: "utilities",
  get_brand: "references",
  update_brand: "references",
  generate_app: "factory",
  generateAdCopy: "campaigns",
  create_intent: "intents",
}).map(([name, toolset]) => describeTool({ name, inputSchema: {}, _meta: { "launchloom/toolset": toolset } }));

const turn = (text: string, ...called: string[]) => ({ text, attachments: [], called });
const offered = (...turns: ReturnType<typeof turn>[]) =>
  chooseTools(TOOLS, turns.pop() ?? turn(""), turns)
    .map(({ name }) => name)
    .join(" ");

test("offers utilities and what the message is about", () => {
  expect(offered(turn("What is 15 * 7?"))).toBe("calculate");
  expect(offered(turn("Look at https://shop.test/about"))).toBe("calculate get_brand update_brand");
  expect(offered(turn("Use https://shop.test/v1.yaml"))).toBe("calculate generate_app");
  expect(offered(turn("TikTok ads for our fitness app"))).toBe("calculate generateAdCopy");
  expect(offered(turn("Call create_intent"))).toBe("calculate create_intent");
});

test("keeps the last subject across an aside, and lets older ones go", () => {
  expect(offered(turn("Fonts?"), turn("Yes", "generateAdCopy"), turn("2d6"), turn("Now 3d6"))).toBe(
    "calculate generateAdCopy",
  );
});

test("an age range, a date or a word of another language is not taken for arithmetic or dice", () => {
  for (const text of ["Anzeigen für Frauen 22-34", "Ändere die Farben", "Anuncios desde el 1/3", "Une pub en 300x250"])
    expect(offered(turn(text)), text).toBe("calculate get_brand generate_app");
  const long = "Queremos anuncios para nuestra panadería de Madrid, abierta de 8 - 20, con 900 € al mes";
  expect(offered(turn(long))).toBe("calculate get_brand generate_app");
});

test("a message that points nowhere gets first steps, and a call brings in its toolset", () => {
  expect(offered(turn("色を変えて"))).toBe("calculate get_brand generate_app");
  expect(offered(turn("色を変えて", "get_brand"))).toContain("update_brand");
});
