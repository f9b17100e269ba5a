import type { Brand } from "./schemas";

/** What a project wears until it has a brand of its own. */
export const DEFAULT_BRAND: Brand = {
  colors: { primary: "#4f46e5", background: "#ffffff", text: "#18181b" },
  fonts: { heading: "Inter", body: "Inter" },
};
