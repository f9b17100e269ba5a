import { useEffect, useRef, useState } from "react";

const NEAR_END_PX = 24;

/** Keeps the end in view as the content grows, until the reader scrolls up or opens something. */
export function useFollowEnd() {
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const [isAway, setAway] = useState(false);

  useEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    const isAtEnd = () => box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
    let lastTop = box.scrollTop;
    let lastHeight = box.scrollHeight;

    function settle(): void {
      if (!box) return;
      // Content that changes height moves the position too, and that is not the reader.
      if (box.scrollTop < lastTop - 1 && box.scrollHeight === lastHeight && !isAtEnd()) isFollowing.current = false;
      else if (box.scrollTop > lastTop && isAtEnd()) isFollowing.current = true;
      if (isFollowing.current) box.scrollTop = box.scrollHeight;
      lastTop = box.scrollTop;
      lastHeight = box.scrollHeight;
      setAway(!isAtEnd());
    }
    const letGo = () => (isFollowing.current = false);

    const sizes = new ResizeObserver(settle);
    sizes.observe(box);
    sizes.observe(box.firstElementChild);
    box.addEventListener("scroll", settle, options);
    box.addEventListener("wheel", ({ deltaY }) => deltaY < 0 && box.scrollTop > 0 && letGo(), options);
    box.addEventListener("touchmove", () => box.scrollTop < lastTop && letGo(), options);
    box.addEventListener("click", ({ target }) => (target as Element).closest("[aria-expanded]") && letGo(), options);
    // The window loses focus when the reader starts to work in a card.
    window.addEventListener("blur", () => document.activeElement?.tagName === "IFRAME" && letGo(), options);
    return () => {
      listening.abort();
      sizes.disconnect();
    };
  }, []);

  const [toEnd] = useState(() => () => {
    isFollowing.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  });
  return { scroller, isAway, toEnd };
}
