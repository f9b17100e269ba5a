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
      ...["integration", "hosting"].map((name) => ({
        extends: true as const,
        test: {
          name,
          include: [`tests/${name}/**/*.test.ts`],
          globalSetup: "tests/support/cluster-setup.ts",
          setupFiles: "tests/support/database-setup.ts",
        },
      })),
    ],
  },
});
