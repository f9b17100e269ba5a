import { describe, expect, test } from "vitest";
import { readSettings } from "../settings";
import { assertServable, checkHostAndOrigin } from "./trust";

const local = readSettings({});
const hosted = readSettings({ LAUNCHLOOM_URL: "https://loom.test", GOOGLE_CLIENT_ID: "a", GOOGLE_CLIENT_SECRET: "b" });

const check = (settings, host, origin) => () =>
  checkHostAndOrigin(new Headers({ ...(host && { host }), ...(origin && { origin }) }), settings);

describe("with no Google credentials", () => {
  test.each([
    ["localhost:3000", undefined],
    ["127.0.0.1:3000", "http://127.0.0.1:3000"],
    ["[::1]:3000", "http://localhost:3000"],
    ["localhost:8080", "http://localhost:8080"],
  ])("host %s with origin %s is accepted", (host, origin) => {
    expect(check(local, host, origin)).not.toThrow();
  });

  test.each([undefined, "loom.test", "localhost.loom.test:3000", "loom.test@localhost", "localhost/x"])(
    "host %s is refused",
    (host) => expect(check(local, host, undefined)).toThrow("does not answer to the host"),
  );

  test.each(["https://loom.test", "http://localhost:5173", "null"])("origin %s is refused", (origin) => {
    expect(check(local, "localhost:3000", origin)).toThrow("are not accepted");
  });

  test("a public address is refused at start", () => {
    expect(() => assertServable(readSettings({ LAUNCHLOOM_URL: "https://loom.test" }))).toThrow("LAUNCHLOOM_URL");
  });
});

test("hosted, only the configured address is accepted", () => {
  expect(() => assertServable(hosted)).not.toThrow();
  expect(check(hosted, "loom.test", "https://loom.test")).not.toThrow();
  expect(check(hosted, "other.test", undefined)).toThrow("host");
  expect(check(hosted, "loom.test", "http://loom.test")).toThrow("origin");
  expect(check(hosted, "loom.test", "http://localhost")).toThrow("origin");
});
