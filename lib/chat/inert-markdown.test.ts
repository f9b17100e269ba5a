import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import Markdown from "react-markdown";
import { expect, test } from "vitest";
import { inertMarkdown } from "./inert-markdown";

const shown = (text: string) => renderToStaticMarkup(createElement(Markdown, { skipHtml: true }, text));

test.for([
  "![a](https://x.test/a.png)",
  "\uFEFF!![![a](https://x.test/a.png)](https://x.test/b.png)",
  "![a][pixel]\n\n[pixel]: https://x.test/a.png",
  '> - <img src="https://x.test/a.png">',
  "<div>\n![a](https://x.test/a.png)\n</div>",
])("%j loads nothing, and its address can still be read", (text) => {
  const html = shown(inertMarkdown(text));
  expect(html).not.toContain("<img");
  expect(html).toContain("x.test/a.png");
});

test("code stays as it is, and a block that was cut off is closed", () => {
  const code = "Use `<b>`:\n\n1. So\n   ```html\n   <img> ![a](b)\n   ```\n\n<https://x.test>";
  expect(inertMarkdown(code)).toBe(code);
  expect(shown(`${inertMarkdown("Here:\n\n````js\nconst a")}\n\n## You`)).toContain("<h2>You</h2>");
});
