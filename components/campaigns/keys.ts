import type { KeyboardEvent } from "react";

/**
 * Submits on Enter in a one-line control, and on Ctrl or Cmd with Enter in a text area. The panels have no `<form>`,
 * because a card's sandbox may refuse to submit one.
 */
export function onSubmitKeys(submit: () => unknown) {
  return (event: KeyboardEvent<HTMLInputElement | HTMLTextAreaElement>): void => {
    const multiline = event.currentTarget instanceof HTMLTextAreaElement;
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    if (multiline && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    submit();
  };
}
