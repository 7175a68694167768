import { join } from "node:path";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative links let the site stand in any folder.
  base: "./",
  cacheDir: "../node_modules/.vite/demo",
  server: { host: "127.0.0.1" },
  worker: { format: "es" },
  // Workers import these. Found only when one starts, they would make the development server reload the page.
  optimizeDeps: { entries: ["*.html", "**/*.worker.ts"] },
  build: {
    outDir: "../build/demo",
    emptyOutDir: true,
    rolldownOptions: { input: ["index.html", "manual.html"].map((page) => join(import.meta.dirname, page)) },
  },
});
