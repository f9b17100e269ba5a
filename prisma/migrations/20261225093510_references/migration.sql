-- CreateEnum
CREATE TYPE "creative_asset_type" AS ENUM ('copy', 'image', 'mixed_media');

-- CreateEnum
CREATE TYPE "reference_origin" AS ENUM ('saved', 'imported', 'captured');

-- CreateTable
CREATE TABLE "campaigns" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "project_id" UUID NOT NULL,
    "user_id" UUID,
    "name" TEXT,
    "brief" TEXT[],
    "target_audience" JSONB NOT NULL,
    "budget" JSONB NOT NULL,
    "platform" JSONB NOT NULL,
    "kpis" TEXT[],
    "reading" JSONB NOT NULL,
    "engine" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "confirmed" BOOLEAN NOT NULL DEFAULT false,
    "search_text" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "campaigns_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "creative_assets" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "campaign_id" UUID NOT NULL,
    "asset_type" "creative_asset_type" NOT NULL,
    "slot" TEXT NOT NULL,
    "asset_data" JSONB NOT NULL,
    "version" INTEGER NOT NULL,
    "undo_to" INTEGER,
    "engine" TEXT NOT NULL,
    "brand_version" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "creative_assets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "creative_asset_versions" (
    "asset_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "asset_data" JSONB NOT NULL,
    "undo_to" INTEGER,
    "engine" TEXT NOT NULL,
    "brand_version" INTEGER NOT NULL,
    "change" TEXT NOT NULL,
    "author_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "creative_asset_versions_pkey" PRIMARY KEY ("asset_id","version")
);

-- CreateTable
CREATE TABLE "campaign_image_jobs" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "campaign_id" UUID NOT NULL,
    "done" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER NOT NULL DEFAULT 0,
    "finished" BOOLEAN NOT NULL DEFAULT false,
    "notices" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "campaign_image_jobs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "campaign_model_usage" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "campaign_id" UUID NOT NULL,
    "task" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "input_tokens" INTEGER NOT NULL,
    "output_tokens" INTEGER NOT NULL,
    "cost_usd" DOUBLE PRECISION,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "campaign_model_usage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reference_libraries" (
    "project_id" UUID NOT NULL,
    "reading" TEXT NOT NULL DEFAULT '{}',
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reference_libraries_pkey" PRIMARY KEY ("project_id")
);

-- CreateTable
CREATE TABLE "reference_sessions" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "project_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "origin" "reference_origin" NOT NULL,
    "data" TEXT NOT NULL,
    "reading" TEXT NOT NULL,
    "outline" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reference_sessions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reference_screenshots" (
    "project_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "session_id" UUID NOT NULL,
    "sha256" TEXT NOT NULL,
    "media_type" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,

    CONSTRAINT "reference_screenshots_pkey" PRIMARY KEY ("project_id","name")
);

-- CreateIndex
CREATE INDEX "campaigns_project_id_created_at_id_idx" ON "campaigns"("project_id", "created_at" DESC, "id" DESC);

-- CreateIndex
CREATE INDEX "campaigns_user_id_idx" ON "campaigns"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "creative_assets_campaign_id_asset_type_slot_key" ON "creative_assets"("campaign_id", "asset_type", "slot");

-- CreateIndex
CREATE INDEX "creative_asset_versions_author_id_idx" ON "creative_asset_versions"("author_id");

-- CreateIndex
CREATE INDEX "campaign_image_jobs_campaign_id_idx" ON "campaign_image_jobs"("campaign_id");

-- CreateIndex
CREATE INDEX "campaign_model_usage_campaign_id_idx" ON "campaign_model_usage"("campaign_id");

-- CreateIndex
CREATE UNIQUE INDEX "reference_sessions_project_id_number_key" ON "reference_sessions"("project_id", "number");

-- CreateIndex
CREATE INDEX "reference_screenshots_session_id_idx" ON "reference_screenshots"("session_id");

-- AddForeignKey
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "creative_assets" ADD CONSTRAINT "creative_assets_campaign_id_fkey" FOREIGN KEY ("campaign_id") REFERENCES "campaigns"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "creative_asset_versions" ADD CONSTRAINT "creative_asset_versions_asset_id_fkey" FOREIGN KEY ("asset_id") REFERENCES "creative_assets"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "creative_asset_versions" ADD CONSTRAINT "creative_asset_versions_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "campaign_image_jobs" ADD CONSTRAINT "campaign_image_jobs_campaign_id_fkey" FOREIGN KEY ("campaign_id") REFERENCES "campaigns"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "campaign_model_usage" ADD CONSTRAINT "campaign_model_usage_campaign_id_fkey" FOREIGN KEY ("campaign_id") REFERENCES "campaigns"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reference_libraries" ADD CONSTRAINT "reference_libraries_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reference_sessions" ADD CONSTRAINT "reference_sessions_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reference_screenshots" ADD CONSTRAINT "reference_screenshots_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "reference_sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;
