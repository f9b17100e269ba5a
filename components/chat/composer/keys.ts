import type { KeyboardEvent } from "react";

/** An input method's own keys pick and confirm characters. Safari ends the composition first, and marks the key 229. */
export const isComposing = ({ nativeEvent }: KeyboardEvent): boolean =>
  nativeEvent.isComposing || nativeEvent.keyCode === 229;

/** A touch keyboard has no Shift+Enter, so there Enter makes a new line and the button sends. */
export function isSendKey(event: KeyboardEvent): boolean {
  if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return false;
  return event.ctrlKey || event.metaKey || !window.matchMedia("(pointer: coarse)").matches;
}
