import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/**/*.test.{js,ts}"], setupFiles: ["test/support/seed.js"], testTimeout: 60_000 },
});
