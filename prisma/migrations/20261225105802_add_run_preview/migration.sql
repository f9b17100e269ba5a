-- AlterTable
ALTER TABLE "factory_runs" ADD COLUMN     "preview_sha256" TEXT;
