import { seededChance } from './chance';

// Two devices that migrate apart must arrive at the same ids and the same order, with nothing said between them.

/** No format 1 journal or stamp has counted this far. A translated parcel's tick is this plus its stamp. */
export const FORMAT_1_STEPS = 3_000_000;
/** The tick of a player's migration. What they do later thus comes after all that format 1 held or sent. */
export const MIGRATION_TICK = 2 * FORMAT_1_STEPS;

/** Format 1 knew a link by its player's name. */
export function format1LinkId(player: string): string {
  return `0link${seededChance(player).fraction().toString(36).slice(2, 12)}`;
}

export const format1BoonsId = (link: string): string => `${link}-boons`;
export const format1PortraitId = (character: string): string => `${character}-portrait`;
