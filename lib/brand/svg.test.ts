import { describe, expect, it } from "vitest";
import { sanitizeSvg } from "./svg";

const ROOT = '<svg xmlns="http://www.w3.org/2000/svg"';
const inside = (markup: string) => sanitizeSvg(`<svg>${markup}</svg>`)?.slice(ROOT.length + 1, -"</svg>".length);

describe("sanitizeSvg", () => {
  it("keeps a drawing, its gradients, its styles and its text", () => {
    const drawing =
      '<defs><linearGradient id="g"><stop stop-color="red"></stop></linearGradient></defs><style>.a{fill:url(#g)}</style>' +
      '<path class="a" d="M0 0h9"></path><use href="#g"></use><text>R&#38;D</text>';
    expect(inside(drawing)).toBe(drawing);
  });

  it("makes a standalone file of what a page's HTML holds", () => {
    expect(
      sanitizeSvg('<div><svg viewbox="0 0 9 9"><clippath></clippath><use xlink:href="#a"/></svg><svg/></div>'),
    ).toBe(`${ROOT} viewBox="0 0 9 9"><clipPath></clipPath><use href="#a"></use></svg>`);
  });

  it.each([
    ["<script>run()</script>", ""],
    ["<foreignObject><p>Hello</p><g/></foreignObject>", ""],
    ['<set attributeName="href" to="javascript:run()"/>', ""],
    ['<g onload="run()" ONCLICK="run()"/>', "<g></g>"],
    ['<a href="javascript:run()"><path/></a>', "<g><path></path></g>"],
    ['<image href="https://example.com/a.png"/>', "<image></image>"],
    ['<use href="data:image/svg+xml,x"/>', "<use></use>"],
    [
      '<path fill="url(https://example.com/a)" style="fill:\\75rl(//example.com);stroke:red"/>',
      '<path style="stroke:red"></path>',
    ],
    ["<style>@import 'https://example.com/a.css';.a{fill:red}</style>", "<style>.a{fill:red}</style>"],
    ["<text><![CDATA[<script>]]></text>", "<text>&#60;script&#62;</text>"],
  ])("cleans %s", (markup, expected) => expect(inside(markup)).toBe(expected));

  it("expands no entities", () => {
    const svg = sanitizeSvg('<!DOCTYPE svg [<!ENTITY name "Expanded">]><svg><text>&name;</text></svg>');
    expect(svg).toBe(`${ROOT}><text>&#38;name;</text></svg>`);
  });

  it("gives nothing for other text", () => expect(sanitizeSvg("<p>No picture</p>")).toBeUndefined());
});
