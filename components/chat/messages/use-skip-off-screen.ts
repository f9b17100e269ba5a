import { useLayoutEffect, useRef } from "react";

const USUAL_HEIGHT_PX = 320;

/**
 * Lets the browser skip an earlier turn while it is off screen. Otherwise each frame of a streaming reply pays for
 * painting the whole conversation.
 */
export function useSkipOffScreen(isLast: boolean) {
  const ref = useRef<HTMLElement>(null);
  const hasBeenShown = useRef(isLast);
  useLayoutEffect(() => {
    const turn = ref.current;
    if (!turn || isLast) return;
    // A turn on show must keep its height through the change, or the page would jump.
    turn.style.containIntrinsicBlockSize = `auto ${hasBeenShown.current ? turn.offsetHeight : USUAL_HEIGHT_PX}px`;
    turn.style.contentVisibility = "auto";
  }, [isLast]);
  return ref;
}
