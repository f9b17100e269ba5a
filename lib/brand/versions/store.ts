import { type Transaction, db, lockUntilCommit } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { isSame } from "../objects";
import type { ChangeKind } from "../schemas";
import { type BrandState, DEFAULT_STATE } from "./state";

export interface Versioned {
  state: BrandState;
  version: number;
}

interface Authorship {
  projectId: string;
  userId?: string;
  kind: ChangeKind;
  source?: string;
}

export function parseState(row: { state: string }): BrandState {
  return JSON.parse(row.state);
}

/** The given version of a project's brand, or its current one. */
export async function readVersion(client: Transaction, projectId: string, version?: number): Promise<Versioned> {
  const row = await client.brandVersion.findFirst({ where: { projectId, version }, orderBy: { version: "desc" } });
  if (row) return { state: parseState(row), version: row.version };
  if (!version) return { state: DEFAULT_STATE, version: 0 };
  throw new AppError("NOT_FOUND", `This brand has no version ${version}.`, {
    suggestions: ["Its history lists the versions that there are."],
  });
}

/** The current brand, which nobody else can change until the transaction ends. */
export async function lockBrand(tx: Transaction, projectId: string, baseVersion?: number): Promise<Versioned> {
  await lockUntilCommit(tx, `brand ${projectId}`);
  const current = await readVersion(tx, projectId);
  if (baseVersion === undefined || baseVersion === current.version) return current;
  throw new AppError(
    "CONFLICT",
    `The brand is now at version ${current.version}, and this change was based on version ${baseVersion}.`,
    {
      details: { currentVersion: current.version },
      suggestions: ["Read the brand again, then repeat the change if it still applies."],
    },
  );
}

/** Adds a version, unless it would be the same as the current one. */
export async function addVersion(
  tx: Transaction,
  current: Versioned,
  state: BrandState,
  by: Authorship,
): Promise<Versioned> {
  if (isSame(state, current.state)) return current;
  const { projectId, userId: authorId, kind, source } = by;
  const version = current.version + 1;
  await tx.brandVersion.create({ data: { projectId, version, kind, source, authorId, state: JSON.stringify(state) } });
  return { state, version };
}

export function changeBrand(
  by: Authorship & { baseVersion?: number },
  change: (state: BrandState) => BrandState,
): Promise<Versioned> {
  return db().$transaction(async (tx) => {
    const current = await lockBrand(tx, by.projectId, by.baseVersion);
    return addVersion(tx, current, change(current.state), by);
  });
}
