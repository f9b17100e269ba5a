import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readImport } from "./archive";

const NOW = new Date("2026-03-01T00:00:00Z");
const read = (bytes: Uint8Array) => readImport({ name: "saved", bytes }, NOW);
const json = (value: unknown) => Buffer.from(JSON.stringify(value));

describe("readImport", () => {
  it("fills in what a stored file lacks, in any encoding", () => {
    const text = JSON.stringify({ version: 2, colors: [null, { hex: "#fff", context: "白" }, { id: 7 }], extra: null });
    expect(read(Buffer.from(`\uFEFF${text}`, "utf16le")).sessions[0].session).toEqual({
      version: "2.0",
      source_url: "saved",
      timestamp: NOW.toISOString(),
      colors: [{ id: "color-001", hex: "#fff", context: "白" }, { id: "7" }],
      extra: null,
    });
  });

  it("reads a file that was copied from a chat or edited by hand", () => {
    const text = '```json\n// Ours\n{"colors": [{"id": "a", "hex": "#fff"},]}\n```\n';
    expect(read(Buffer.from(text)).sessions[0].session.colors).toEqual([{ id: "a", hex: "#fff" }]);
  });

  it("takes a ZIP's merged file only where there are no sessions", () => {
    const merged = { "reference-data.json": json({ colors: [{ id: "merged" }] }) };
    const both = { ...merged, "sessions/ref-session-002.json": json({ colors: [{ id: "own" }] }) };
    expect(read(zipSync(merged)).sessions).toMatchObject([{ session: { colors: [{ id: "merged" }] } }]);
    expect(read(zipSync(both)).sessions).toMatchObject([{ number: 2, session: { colors: [{ id: "own" }] } }]);
  });

  it.each([
    ["saved is not a reference: it is empty", Buffer.of()],
    ["saved is not a reference", Buffer.from("%PDF-1.4")],
    ["saved is not a reference", json({ colors: { primary: { $value: "#fff" } } })],
    ["saved: elements[0] must be an object", json({ elements: ["a"] })],
    ["nested more than 64 levels", Buffer.from(`{"design_tokens":${'{"a":'.repeat(99)}1${"}".repeat(100)}`)],
    ["saved is a damaged ZIP file", zipSync({ "a.json": json({}) }).subarray(0, 40)],
    ["saved holds no reference", zipSync({ "notes.txt": json({}) })],
  ])("says: %s", (message, bytes) => expect(() => read(bytes)).toThrow(message));
});
