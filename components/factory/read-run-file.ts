import { api } from "@/components/api/client";

/** Reads a file of a run, and stops once it has `longest` characters. `content` is absent if it is not text. */
export async function readRunFile(runId: string, path: string, longest: number) {
  const file = await api.factory.readFile({ runId, path });
  while (file.content && file.nextCursor && file.content.length < longest) {
    const { content = "", nextCursor } = await api.factory.readFile({ runId, path, cursor: file.nextCursor });
    file.content += content;
    file.nextCursor = nextCursor;
  }
  return { size: file.size ?? 0, content: file.content, isCut: file.nextCursor !== undefined };
}
