-- AlterTable
ALTER TABLE "users" ADD COLUMN     "google_domain" TEXT;

-- AlterTable
ALTER TABLE "file_blobs" DROP COLUMN "created_at";

-- AlterTable
ALTER TABLE "uploads" ADD COLUMN     "user_id" UUID;

-- CreateTable
CREATE TABLE "stored_files" (
    "sha256" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "unused_since" TIMESTAMPTZ(3),

    CONSTRAINT "stored_files_pkey" PRIMARY KEY ("sha256")
);

-- CreateTable
CREATE TABLE "file_charges" (
    "user_id" UUID NOT NULL,
    "sha256" TEXT NOT NULL,

    CONSTRAINT "file_charges_pkey" PRIMARY KEY ("user_id","sha256")
);

-- CreateTable
CREATE TABLE "model_spending" (
    "user_id" UUID NOT NULL,
    "month" DATE NOT NULL,
    "usd" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "model_spending_pkey" PRIMARY KEY ("user_id","month")
);

-- CreateTable
CREATE TABLE "invitations" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "project_id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "role" "role" NOT NULL,
    "inviter_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "project_deletions" (
    "project_id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "members" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "project_deletions_pkey" PRIMARY KEY ("project_id")
);

-- CreateIndex
CREATE INDEX "stored_files_unused_since_idx" ON "stored_files"("unused_since");

-- CreateIndex
CREATE INDEX "file_charges_sha256_idx" ON "file_charges"("sha256");

-- CreateIndex
CREATE INDEX "invitations_email_idx" ON "invitations"("email");

-- CreateIndex
CREATE UNIQUE INDEX "invitations_project_id_email_key" ON "invitations"("project_id", "email");

-- CreateIndex
CREATE INDEX "project_deletions_owner_id_idx" ON "project_deletions"("owner_id");

-- AddForeignKey
ALTER TABLE "file_charges" ADD CONSTRAINT "file_charges_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "file_charges" ADD CONSTRAINT "file_charges_sha256_fkey" FOREIGN KEY ("sha256") REFERENCES "stored_files"("sha256") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "model_spending" ADD CONSTRAINT "model_spending_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_inviter_id_fkey" FOREIGN KEY ("inviter_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "project_deletions" ADD CONSTRAINT "project_deletions_project_id_fkey" FOREIGN KEY ("project_id") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "project_deletions" ADD CONSTRAINT "project_deletions_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "uploads" ADD CONSTRAINT "uploads_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;
