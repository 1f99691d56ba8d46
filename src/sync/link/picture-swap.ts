import { type EncodedPicture, picturesIn } from '../../engine';
import { RECORD_LIMIT } from '../exchange/rules/parcel';
import { refuseUnexpected } from './messages';
import type { Replica } from './replica';

/** One round's pictures. Each end asks for those that it lacks, and takes no other. */
export class PictureSwap {
  private readonly asked = new Set<string>();
  private readonly owed = new Set<string>();

  constructor(private readonly replica: Replica) {}

  /** The hashes to ask for, of those that a parcel or some records name. */
  async toAskFor(named: unknown): Promise<string[]> {
    const hashes = picturesIn(named).flatMap(({ hash }) => (this.asked.has(hash) ? [] : hash));
    if (hashes.length === 0) return [];
    const held = new Set(await this.replica.heldPictures());
    const lacking = hashes.filter((hash) => !held.has(hash)).slice(0, RECORD_LIMIT);
    for (const hash of lacking) this.asked.add(hash);
    return lacking;
  }

  async take(picture: EncodedPicture): Promise<void> {
    if (!this.asked.delete(picture.hash)) refuseUnexpected();
    await this.replica.savePicture(picture);
  }

  /** `shown` is all that the other end may see. */
  want(hashes: readonly string[], shown: unknown): void {
    const allowed = new Set(picturesIn(shown).map(({ hash }) => hash));
    for (const hash of hashes) if (allowed.has(hash)) this.owed.add(hash);
  }

  /** One that this device lacks too stays owed, as it may yet come. */
  async next(): Promise<EncodedPicture | undefined> {
    if (this.owed.size === 0) return undefined;
    const hash = (await this.replica.heldPictures()).find((held) => this.owed.delete(held));
    return hash ? this.replica.readPicture(hash) : undefined;
  }
}
