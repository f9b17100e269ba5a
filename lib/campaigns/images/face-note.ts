import type { Box } from "./geometry";

// Looking for faces costs as much as the rest of a composite, so a background remembers them in a JPEG comment.
const COMMENT_MARKER = 0xfffe;
const NOTE = /^faces=((?:-?\d+,-?\d+,\d+;)*)$/;
const MAX_FACES = 24;
/** The most that a note adds to a file. */
const NOTE_BYTES = 512;

/** Puts the note straight after the two bytes that open a JPEG file. */
export function withFaceNote(jpeg: Buffer, faces: Box[]): Buffer {
  const list = faces.slice(0, MAX_FACES).map(({ x, y, width }) => `${[x, y, width].map(Math.round).join()};`);
  const segment = Buffer.from(`....faces=${list.join("")}`);
  segment.writeUInt16BE(COMMENT_MARKER);
  segment.writeUInt16BE(segment.length - 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

/** The faces that a background was made with, or undefined for a file from anywhere else. */
export function readFaceNote(bytes: Uint8Array): Box[] | undefined {
  const head = Buffer.from(bytes.subarray(0, NOTE_BYTES));
  if (head.length < NOTE_BYTES || head.readUInt16BE(2) !== COMMENT_MARKER) return undefined;
  const list = NOTE.exec(head.toString("latin1", 6, 4 + head.readUInt16BE(4)))?.[1];
  return list
    ?.split(";")
    .slice(0, -1)
    .map((face) => {
      const [x = 0, y = 0, width = 0] = face.split(",").map(Number);
      return { x, y, width, height: width };
    });
}
