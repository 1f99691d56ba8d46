import type { Action, Records } from '../../../engine';
import { Character } from '../../party/records';
import { isDead } from '../../party/rules/death';
import { charactersIn } from '../../party/rules/parties';
import { groupByPlayer } from '../../party/rules/roster';
import { muster } from './muster';

export interface PlayerTally {
  player: string;
  living: number;
  /** Replacements drawn so far, dead or alive. */
  drawn: number;
}

export function bankOf(records: Records, party: string): PlayerTally[] {
  return groupByPlayer(charactersIn(records, party)).map(([player, members]) => ({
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
