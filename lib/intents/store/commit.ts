import { db, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { storableText } from "@/lib/platform/text";
import type { Write } from "../library/draft";
import { MOST_FILES } from "../library/library";
import { baselineText } from "../library/lock";
import type { StoredLibrary } from "./snapshot";

export interface Commit {
  userId: string;
  /** For the history. */
  note: string;
  /** `baseRevision` is the file's revision when the change was worked out, or 0 if it had none. */
  writes: (Write & { baseRevision: number })[];
  packageName?: string;
}

const LONGEST_NOTE = 200;
const MOST_CHARACTERS = 200_000_000;

function assertRoom({ files, characters }: StoredLibrary, writes: Write[]): void {
  const added = writes.filter(({ path, content }) => typeof content === "string" && !files.has(path)).length;
  const growth = writes
    .filter(({ content }) => content !== undefined)
    .reduce((sum, { path, content }) => sum + (content?.length ?? 0) - (files.get(path)?.content.length ?? 0), 0);
  if ((added === 0 || files.size + added <= MOST_FILES) && (growth <= 0 || characters + growth <= MOST_CHARACTERS))
    return;
  throw new AppError("PAYLOAD_TOO_LARGE", `A library holds at most ${MOST_FILES} files and 200 million characters.`, {
    suggestions: ["Give each Dart package a project of its own."],
  });
}

async function store(tx: Transaction, projectId: string, revision: number, { writes, userId, note }: Commit) {
  const rows = writes.map(({ path, content, baseline }) => ({
    path,
    content,
    baseline: baselineText(baseline) || null,
    has_content: content !== undefined,
    has_baseline: baseline !== undefined || content === null,
  }));
  await tx.$executeRaw`
    WITH given AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json)
        AS (path text, content text, baseline text, has_content boolean, has_baseline boolean)
    ), written AS (
      INSERT INTO intent_files (project_id, path, version, revision, content, baseline)
      SELECT ${projectId}::uuid, given.path, coalesce(old.version, 0) + has_content::int, ${revision}::int,
        CASE WHEN has_content THEN given.content ELSE old.content END,
        CASE WHEN has_baseline THEN given.baseline ELSE old.baseline END
      FROM given LEFT JOIN intent_files old ON old.project_id = ${projectId}::uuid AND old.path = given.path
      ON CONFLICT (project_id, path) DO UPDATE SET
        version = EXCLUDED.version, revision = EXCLUDED.revision, content = EXCLUDED.content, baseline = EXCLUDED.baseline
      RETURNING path, version
    )
    INSERT INTO intent_file_versions (project_id, path, version, content, note, author_id)
    SELECT ${projectId}::uuid, path, version, content, ${storableText(note.slice(0, LONGEST_NOTE))}, ${userId}::uuid
    FROM written JOIN given USING (path) WHERE has_content`;
}

/** Stores all of the writes, or none if a file has changed meanwhile. The answer is the paths of those that have. */
export async function commit(library: StoredLibrary, change: Commit): Promise<string[]> {
  const { projectId } = library;
  assertRoom(library, change.writes);
  return db().$transaction(async (tx) => {
    // The row's lock makes writers take turns, so revisions become visible in order.
    const [head] = await tx.$queryRaw<{ revision: number }[]>`
      INSERT INTO intent_libraries (project_id) VALUES (${projectId}::uuid)
      ON CONFLICT (project_id) DO UPDATE SET revision = intent_libraries.revision RETURNING revision`;
    const present = await tx.$queryRaw<{ path: string; revision: number }[]>`
      SELECT path, revision FROM intent_files
      WHERE project_id = ${projectId}::uuid AND path = ANY(${change.writes.map(({ path }) => path)}::text[])`;
    const revisions = new Map(present.map(({ path, revision }) => [path, revision]));
    const stale = change.writes.filter(({ path, baseRevision }) => (revisions.get(path) ?? 0) !== baseRevision);
    if (stale.length > 0) return stale.map(({ path }) => path);
    const revision = (head?.revision ?? 0) + 1;
    await store(tx, projectId, revision, change);
    await tx.intentLibrary.update({ where: { projectId }, data: { revision, packageName: change.packageName } });
    return [];
  });
}
