import { succeeds } from "./shell.mjs";

/** Whether apt could install them. @param {string[]} packages */
export function installFromDebian(packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return [
    ["update", "-qq"],
    ["install", "-qqy", "--no-install-recommends", ...packages],
  ].every((args) => {
    const [command = "", ...rest] = [...asRoot, "apt-get", ...args];
    return succeeds(command, rest, { env });
  });
}
