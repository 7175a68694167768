import { defineConfig } from "vite";

export default defineConfig({
  // Relative links let the site stand in any folder.
  base: "./",
  cacheDir: "../node_modules/.vite/demo",
  server: { host: "127.0.0.1" },
  worker: { format: "es" },
  // Workers import these. Found only when one starts, they would make the development server reload the page.
  optimizeDeps: { entries: ["index.html", "**/*.worker.ts"] },
  build: { outDir: "../build/demo", emptyOutDir: true },
});
