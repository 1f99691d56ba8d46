import type { Records } from '../../engine';
import { PlayerLink } from '../../tools';
import { playerOf, playersIn } from '../exchange/rules/players';

/** Those who have a character, or have had one handed over. */
export function knownPlayers(records: Records): string[] {
  return [
    ...new Set([...playersIn(records), ...records.all(PlayerLink).map((link) => playerOf(records, link))]),
  ];
}
