-- AlterTable
ALTER TABLE "factory_runs" ADD COLUMN     "advice" TEXT,
ADD COLUMN     "advice_key" TEXT,
ADD COLUMN     "escalation" JSONB,
ADD COLUMN     "log" TEXT NOT NULL DEFAULT '[]',
ADD COLUMN     "origin" JSONB,
ADD COLUMN     "outline_sha256" TEXT,
ADD COLUMN     "snapshots" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "snapshots_expire_at" TIMESTAMPTZ(3),
ADD COLUMN     "targets" TEXT[] DEFAULT ARRAY['react']::TEXT[];

-- CreateIndex
CREATE INDEX "factory_runs_snapshots_expire_at_idx" ON "factory_runs"("snapshots_expire_at");
