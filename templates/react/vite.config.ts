import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { createProxy } from "./server/proxy.js";
import { readSettings } from "./server/settings.js";

const settings = readSettings();

/** `vite` and `vite preview` reach the API through the same proxy as the production server. */
const apiProxy: Plugin = {
  name: "api-proxy",
  configureServer: (server) => void server.middlewares.use(createProxy(settings)),
  configurePreviewServer: (server) => void server.middlewares.use(createProxy(settings)),
};

export default defineConfig({
  base: `${settings.basePath}/`,
  plugins: [react(), tailwindcss(), apiProxy],
  build: {
    rolldownOptions: {
      // React changes less often than the app, so browsers can keep it across releases.
      output: {
        codeSplitting: { groups: [{ name: "react", test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ }] },
      },
    },
  },
});
