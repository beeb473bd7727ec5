import { defineConfig } from "vitest/config";
import { testGroups } from "./scripts/lib/testGroups.ts";

const { built, isolated, shared } = testGroups();
const options = { testTimeout: 60_000, restoreMocks: true };

export default defineConfig({
  test: {
    globalSetup: "test/globalSetup.ts",
    // The default leaves one core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    projects: [
      { test: { ...options, name: "built", include: built } },
      { test: { ...options, name: "quick-isolated", include: isolated } },
      // Importing the same modules again for each file would take as long as the tests do.
      { test: { ...options, name: "quick", include: shared, isolate: false } },
    ],
  },
});
