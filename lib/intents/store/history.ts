import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";

export async function contentAtVersion(projectId: string, path: string, version: number): Promise<string> {
  const row = await db().intentFileVersion.findUnique({
    where: { projectId_path_version: { projectId, path, version } },
  });
  if (typeof row?.content === "string") return row.content;
  throw new AppError(
    "NOT_FOUND",
    row ? `Version ${version} of ${path} is its deletion.` : `${path} has no version ${version}.`,
    {
      suggestions: ["Choose another from the file's history."],
    },
  );
}
