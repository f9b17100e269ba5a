import { pool } from "../database/pool";

/** Where bytes live, under their SHA-256. Putting the same bytes twice stores them once. */
export interface FileStore {
  put(sha256: string, bytes: Uint8Array): Promise<void>;
  get(sha256: string): Promise<Uint8Array | undefined>;
}

// The driver sends bytes as they are, where Prisma would copy them through base64.
const postgresStore: FileStore = {
  async put(sha256, bytes) {
    await pool().query(
      // Renewing the time keeps a file that is about to be referred to from looking abandoned.
      "INSERT INTO file_blobs (sha256, bytes) VALUES ($1, $2) ON CONFLICT (sha256) DO UPDATE SET created_at = now()",
      [sha256, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)],
    );
  },
  async get(sha256) {
    const { rows } = await pool().query<{ bytes: Buffer }>("SELECT bytes FROM file_blobs WHERE sha256 = $1", [sha256]);
    return rows[0]?.bytes;
  },
};

export function fileStore(): FileStore {
  return postgresStore;
}
