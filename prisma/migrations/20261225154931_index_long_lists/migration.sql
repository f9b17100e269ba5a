-- AlterTable
ALTER TABLE "campaigns" ADD COLUMN     "search_trigrams" TEXT[];

UPDATE "campaigns" SET "search_trigrams" = ARRAY(
    SELECT DISTINCT substr(word, start, 3)
    FROM regexp_split_to_table("search_text", '\s+') AS word, generate_series(1, length(word) - 2) AS start
);

-- CreateIndex
CREATE INDEX "campaigns_created_at_id_idx" ON "campaigns"("created_at" DESC, "id" DESC);

-- CreateIndex
CREATE INDEX "campaigns_search_trigrams_idx" ON "campaigns" USING GIN ("search_trigrams");

-- CreateIndex
CREATE INDEX "tool_calls_created_at_id_idx" ON "tool_calls"("created_at" DESC, "id" DESC);
