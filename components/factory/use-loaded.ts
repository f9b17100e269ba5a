import { useEffect, useEffectEvent, useState } from "react";

/** Loads once, when the component mounts. Give the component a `key` to load for another subject. */
export function useLoaded<Value>(load: () => Promise<Value>): { value?: Value; error?: unknown } {
  const [result, setResult] = useState<{ value?: Value; error?: unknown }>({});
  const loadOnce = useEffectEvent(load);
  useEffect(() => {
    loadOnce().then(
      (value) => setResult({ value }),
      (error: unknown) => setResult({ error }),
    );
  }, []);
  return result;
}
