import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    env: { LAUNCHLOOM_LOG_LEVEL: "error" },
    projects: [
      { extends: true, test: { name: "unit", include: ["{bin,components,lib,templates}/**/*.test.{ts,tsx}"] } },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["tests/integration/**/*.test.ts"],
          globalSetup: "tests/support/cluster-setup.ts",
          setupFiles: "tests/support/database-setup.ts",
        },
      },
    ],
  },
});
