-- CreateEnum
CREATE TYPE "brand_change_kind" AS ENUM ('edit', 'import', 'reference', 'restore');

-- CreateTable
CREATE TABLE "brand_versions" (
    "project_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "kind" "brand_change_kind" NOT NULL,
    "source" TEXT,
    "state" TEXT NOT NULL,
    "author_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "brand_versions_pkey" PRIMARY KEY ("project_id","version")
);

-- CreateTable
CREATE TABLE "brand_proposals" (
    "project_id" UUID NOT NULL,
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "source" TEXT NOT NULL,
    "change" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "brand_proposals_pkey" PRIMARY KEY ("project_id")
);

-- AddForeignKey
ALTER TABLE "brand_versions" ADD CONSTRAINT "brand_versions_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "brand_versions" ADD CONSTRAINT "brand_versions_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "brand_proposals" ADD CONSTRAINT "brand_proposals_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
