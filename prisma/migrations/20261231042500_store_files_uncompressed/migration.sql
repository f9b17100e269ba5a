-- Most files are ZIPs, pictures and fonts. Trying to compress a large one again holds a core for a fifth of a second.
ALTER TABLE "file_blobs" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;
