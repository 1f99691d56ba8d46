import type { Action } from '../../../engine/action';
import type { Records } from '../../../engine/records';
import { muster } from '../../muster/rules/muster';
import { Character } from '../records';
import { isDead } from './death';
import { membersOf } from './parties';
import { byPlayer } from './roster';

export interface Account {
  player: string;
  living: number;
  /** Replacements drawn so far, dead or alive. */
  drawn: number;
}

export function bankOf(records: Records, party: string): Account[] {
  return byPlayer(membersOf(records, party)).map(([player, members]) => ({
    player,
    living: members.filter((member) => !isDead(member)).length,
    drawn: members.filter(({ replacement }) => replacement).length,
  }));
}

/** One fresh villager for a player. The book's one each is advice, so none is refused. */
export const drawReplacement: Action<string> = (draft, player, chance) => {
  const [id = ''] = muster(draft, { players: [player], each: 1 }, chance).villagers;
  const { name, occupation } = draft.update(Character, id, { replacement: true });
  return { text: `${name} (${occupation}) came from the villager bank${player && ` for ${player}`}` };
};
