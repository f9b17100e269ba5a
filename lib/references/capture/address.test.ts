import { describe, expect, it } from "vitest";
import { candidateUrls } from "./address";

describe("candidateUrls", () => {
  it.each([
    ["example.test/a?b=c", ["http://example.test/a?b=c", "https://example.test/a?b=c"]],
    [" Example.com ", ["https://example.com/", "http://example.com/"]],
    ["//example.com", ["https://example.com/", "http://example.com/"]],
    ["localhost:5173", ["http://localhost:5173/", "https://localhost:5173/"]],
    ["[::1]:8443", ["https://[::1]:8443/", "http://[::1]:8443/"]],
    ["<https://bücher.example>", ["https://xn--bcher-kva.example/"]],
  ])("reads %s", (typed, urls) => expect(candidateUrls(typed).map(String)).toEqual(urls));

  it.each([
    "",
    "two words",
    "./index.html",
    "file:///index.html",
    "mailto:a@example.com",
    "https://me:secret@example.com",
  ])("refuses %j, repeating no password", (typed) => {
    const refusal = { code: "VALIDATION_ERROR", message: expect.not.stringContaining("secret") };
    expect(() => candidateUrls(typed)).toThrow(expect.objectContaining(refusal));
  });
});
