-- CreateTable
CREATE TABLE "intent_libraries" (
    "project_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "package_name" TEXT,

    CONSTRAINT "intent_libraries_pkey" PRIMARY KEY ("project_id")
);

-- CreateTable
CREATE TABLE "intent_files" (
    "project_id" UUID NOT NULL,
    "path" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "content" TEXT,
    "baseline" TEXT,

    CONSTRAINT "intent_files_pkey" PRIMARY KEY ("project_id","path")
);

-- CreateTable
CREATE TABLE "intent_file_versions" (
    "project_id" UUID NOT NULL,
    "path" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "content" TEXT,
    "note" TEXT NOT NULL,
    "author_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "intent_file_versions_pkey" PRIMARY KEY ("project_id","path","version")
);

-- CreateTable
CREATE TABLE "intent_plans" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "project_id" UUID NOT NULL,
    "plan" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "intent_plans_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "intent_files_project_id_revision_idx" ON "intent_files"("project_id", "revision");

-- CreateIndex
CREATE INDEX "intent_plans_project_id_created_at_idx" ON "intent_plans"("project_id", "created_at");

-- AddForeignKey
ALTER TABLE "intent_libraries" ADD CONSTRAINT "intent_libraries_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "intent_files" ADD CONSTRAINT "intent_files_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "intent_libraries"("project_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "intent_file_versions" ADD CONSTRAINT "intent_file_versions_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "intent_libraries"("project_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "intent_file_versions" ADD CONSTRAINT "intent_file_versions_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "intent_plans" ADD CONSTRAINT "intent_plans_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;
