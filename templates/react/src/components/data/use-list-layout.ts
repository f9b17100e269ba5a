import { useSyncExternalStore } from "react";

export type ListLayout = "table" | "cards" | "list";

function subscribe(listener: () => void): () => void {
  window.addEventListener("resize", listener);
  return () => window.removeEventListener("resize", listener);
}

const widestThatFits = () => getComputedStyle(document.documentElement).getPropertyValue("--list-layout").trim();

/** `preferred`, or what it falls back to in a narrow window. */
export function useListLayout(preferred: ListLayout): ListLayout {
  const widest = useSyncExternalStore(subscribe, widestThatFits);
  if (widest === "list") return "list";
  return widest === "cards" && preferred === "table" ? "cards" : preferred;
}
