import type { BrandKit } from "@/lib/brand/schemas";
import { putFile, readFile } from "@/lib/platform/files";
import type { Picture } from "../images";
import type { PictureData } from "../store/asset-data";
import type { Campaign } from "../store/campaigns";
import type { Slot } from "../store/creatives";

// sharp works off the main thread, so a few pictures at once keep the cores busy without holding many in memory.
const PICTURES_AT_ONCE = 3;

/** What the steps of one image job share. */
export class Workbench {
  readonly notices: string[] = [];
  readonly progress = { done: 0, total: 0 };
  private readonly files = new Map<string, Promise<Uint8Array>>();

  constructor(
    readonly campaign: Campaign,
    readonly kit: BrandKit,
    readonly brandVersion: number,
    readonly signal: AbortSignal,
  ) {}

  read(sha256: string): Promise<Uint8Array> {
    const bytes = this.files.get(sha256) ?? readFile(sha256);
    this.files.set(sha256, bytes);
    return bytes;
  }

  async store({ placement, slide, slides }: Slot, picture: Picture): Promise<PictureData> {
    const { bytes, width, height, format, warnings } = picture;
    const sha256 = await putFile(bytes);
    this.files.set(sha256, Promise.resolve(bytes));
    const { platform, id } = placement;
    return { platform, placement: id, slide, slides, width, height, format, sha256, warnings };
  }

  /** Makes a picture for each item, and counts them towards the job's progress. */
  async each<Item, Made>(items: Item[], make: (item: Item) => Promise<Made>): Promise<Made[]> {
    const made: Made[] = [];
    const waiting = items.entries();
    this.progress.total = Math.max(this.progress.total, this.progress.done + items.length);
    const takeTurns = async () => {
      for (const [index, item] of waiting) {
        this.signal.throwIfAborted();
        made[index] = await make(item);
        this.progress.done++;
      }
    };
    await Promise.all(Array.from({ length: PICTURES_AT_ONCE }, takeTurns));
    return made;
  }
}
