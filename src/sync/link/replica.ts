import type { Action, EncodedPicture, Head, Outcome, Records } from '../../engine';
import type { Journal, JournalEnd } from '../exchange/rules/journal';
import type { HandOver } from '../exchange/rules/parcel';
import type { Offer } from './messages';

/** This device's copy of the campaign, as the link needs it. `app-replica.ts` is the app's. */
export interface Replica {
  records: Records;
  head(): Head;
  /** After this, no read of the records has to wait. */
  load(): Promise<void>;
  /** Calls `use` with the journal's end, before any other step is played. */
  read<T>(end: () => JournalEnd, use: (journal: Journal) => T): Promise<T>;
  /** The same, once every step is saved. */
  readSaved<T>(end: () => JournalEnd, use: (journal: Journal) => T): Promise<T>;
  play<Input, Result extends Outcome>(action: Action<Input, Result>, input: Input): Result;
  /** Calls back after each step or new picture. Returns how to stop. */
  follow(changed: () => void): () => void;
  playersMaps(): Pick<HandOver, 'maps' | 'mapsDigest'>;
  /** Tells the person what a merge left out or added. */
  remark(text: string): void;

  /** Opens the campaign that the offer is for, or a new one for a player. False if a GM's device lacks it. */
  openFor(offer: Offer): Promise<boolean>;
  /** The open campaign as a backup's text, without its pictures, and the way to add it on another device. */
  backup(): Promise<string>;
  install(backup: string): Promise<void>;

  heldPictures(): Promise<string[]>;
  readPicture(hash: string): Promise<EncodedPicture | undefined>;
  savePicture(picture: EncodedPicture): Promise<void>;
  eraseUnusedPictures(): Promise<void>;
}
