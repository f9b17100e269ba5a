import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Source maps would be most of the package's size, and a good part of the first start's wait.
    turbopackSourceMaps: false,
  },
  images: { unoptimized: true },
  // `npm run typecheck` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["esbuild", "harfbuzzjs", "oidc-provider", "oxc-parser", "pg-boss", "woff2-encoder"],
};

export default config;
