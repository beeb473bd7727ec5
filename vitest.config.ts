import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    globalSetup: "test/globalSetup.ts",
    // The default leaves one core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    testTimeout: 60_000,
    restoreMocks: true,
  },
});
