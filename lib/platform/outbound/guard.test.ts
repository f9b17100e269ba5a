import { describe, expect, it } from "vitest";
import { admittedAddresses, isPublicAddress, type OutboundPolicy } from "./guard";

// Every host here is a literal address or is refused by name, so nothing is looked up and nothing is contacted.
const admits = (url: string, policy: OutboundPolicy = {}) =>
  admittedAddresses(new URL(url), policy).then(
    () => true,
    () => false,
  );

describe("isPublicAddress", () => {
  it.each([
    "127.0.0.1",
    "0.0.0.0",
    "10.1.2.3",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
    "224.0.0.1",
    "::1",
    "::",
    "fe80::1",
    "fd00::1",
    "::ffff:10.0.0.1",
    "::a00:1",
    "64:ff9b::a00:1",
    "2002:a00:1::",
  ])("says no to %s", (address) => expect(isPublicAddress(address)).toBe(false));

  it.each(["93.184.215.14", "172.32.0.1", "2606:2800:21f::1"])("says yes to %s", (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );
});

describe("admittedAddresses", () => {
  it.each(["localhost", "LOCALHOST.", "app.localhost", "2130706433", "0x7f.1", "127.1", "[::ffff:127.0.0.1]"])(
    "refuses loopback spelled as %s, and names the setting",
    async (host) => {
      await expect(admittedAddresses(new URL(`http://${host}/`), {})).rejects.toMatchObject({
        code: "ADDRESS_REFUSED",
        message: expect.stringContaining("LAUNCHLOOM_ALLOW_HOSTS"),
      });
    },
  );

  it.each([
    ["127.0.0.1", "http://127.0.0.1:8000", true],
    ["127.0.0.1", "http://localhost:8000", true],
    ["localhost", "http://127.0.0.1:8000", true],
    ["::1", "http://[::1]:8000", true],
    ["http://127.0.0.1:8000/", "http://127.0.0.1:8000", true],
    ["127.0.0.1:8000", "http://127.0.0.1:8001", false],
    ["127.0.0.1:80", "http://127.0.0.1:8001", false],
    ["127.0.0.1", "http://127.0.0.2", false],
    ["10.0.0.0/8", "http://10.9.9.9", true],
    ["10.0.0.0/8", "http://[fd00::1]", false],
  ])("with %s listed, admits %s: %s", async (entry, url, expected) => {
    expect(await admits(url, { allowHosts: [entry] })).toBe(expected);
  });

  it("admits private addresses on request, and can refuse public ones", async () => {
    expect(await admits("http://10.0.0.1", { allowPrivate: true })).toBe(true);
    expect(await admits("http://93.184.215.14")).toBe(true);
    expect(await admits("http://93.184.215.14", { allowPublic: false })).toBe(false);
    await expect(admittedAddresses(new URL("http://cdn.invalid"), { allowPublic: false })).rejects.toMatchObject({
      code: "ADDRESS_REFUSED",
    });
  });
});
