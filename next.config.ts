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
  // What routes read from disk, for a host that ships only traced files.
  outputFileTracingIncludes: {
    "/**": [
      "assets/skills/*",
      "dist/cards/*",
      "node_modules/web-tree-sitter/{package.json,web-tree-sitter.*}",
      "node_modules/@repomix/tree-sitter-wasms/{package.json,out/tree-sitter-dart.wasm}",
    ],
  },
  serverExternalPackages: ["esbuild", "harfbuzzjs", "oidc-provider", "oxc-parser", "pg-boss", "woff2-encoder"],
};

export default config;
