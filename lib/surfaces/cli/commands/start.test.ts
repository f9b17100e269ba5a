import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { Command } from "commander";
import { expect, onTestFinished, test } from "vitest";
import { configureModel } from "@/tests/support/mock-model";
import { workspace } from "@/tests/support/output-folder";
import { registerCommands } from "../program";

test("start tries the address in --host, over the one in HOST", async () => {
  const holder = createServer().listen(0, "localhost");
  onTestFinished(() => void holder.close());
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  configureModel({ HOST: "127.0.0.1", PORT: "", LAUNCHLOOM_DATA_DIR: workspace().at("data") });

  const program = new Command();
  registerCommands(program);
  const started = program.parseAsync(["start", "--host", "localhost", "--port", `${port}`], { from: "user" });
  await expect(started).rejects.toThrow(`Port ${port} is already in use on localhost.`);
});
