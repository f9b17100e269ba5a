import pg from "pg";
import { clusterUrl } from "../../lib/platform/cluster/cluster";

/** Demotes a project's members, which no operation can do to its only owner. */
export async function makeViewer(projectId: string): Promise<void> {
  const database = new pg.Client(process.env.DATABASE_URL ?? clusterUrl(process.env.E2E_DATA_DIR ?? ""));
  await database.connect();
  await database.query("UPDATE memberships SET role = 'viewer' WHERE project_id = $1", [projectId]);
  await database.end();
}
