import { useCallback, useEffect, useRef, useState } from "react";
import { api, type Outputs } from "@/components/api/client";

const TYPING_MS = 200;

export type Conversations = ReturnType<typeof useConversations>;

export function useConversations(project: string, first: Outputs["chat"]["list"]) {
  const [page, setPage] = useState(first);
  const [query, setQuery] = useState("");
  const [error, setError] = useState<unknown>();
  const latest = useRef({ query, request: 0 });

  /** With a cursor it adds a page; without, it starts again. An answer that has been overtaken is dropped. */
  const load = useCallback(
    async (cursor?: string) => {
      const request = ++latest.current.request;
      try {
        const next = await api.chat.list({ project, query: latest.current.query, cursor });
        if (request !== latest.current.request) return;
        setError(undefined);
        setPage((shown) =>
          cursor ? { ...next, conversations: [...shown.conversations, ...next.conversations] } : next,
        );
      } catch (cause) {
        setError(cause);
      }
    },
    [project],
  );

  useEffect(() => {
    if (query === latest.current.query) return undefined;
    const timer = setTimeout(() => {
      latest.current.query = query;
      void load();
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [query, load]);

  return { ...page, query, setQuery, error, load };
}
