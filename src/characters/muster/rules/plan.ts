import { type Action, clamp, counted, type Records, range, refuse } from '../../../engine';
import { PlayerLink } from '../../../tools';
import { Boons } from '../../moves/records';
import { Character } from '../../party/records';
import { activeParty, charactersIn } from '../../party/rules/parties';
import { MusterPlan, type VillagerOrigin } from '../records';
import { originsIn } from './bonds';
import type { MusterInput } from './muster';

export function suggestedEach(players: number): number {
  return clamp(Math.floor(12 / players), 1, 6);
}

export function playersOf({ players, names }: MusterPlan): string[] {
  return range(1, players).map((seat) => names[seat - 1] || `Player ${seat}`);
}

export function plannedMuster(plan: MusterPlan): MusterInput {
  const players = playersOf(plan).filter((_, seat) => plan.only === undefined || seat === plan.only);
  return { players, each: plan.each };
}

export interface Villager {
  character: Character;
  origin: VillagerOrigin;
}

/** The active party's mustered villagers, the latest muster first. */
export function villagersOf(records: Records): Villager[] {
  const party = activeParty(records)?.id ?? '';
  return originsIn(records, party)
    .flatMap((origin) => {
      const character = records.get(Character, origin.character);
      return character.death === undefined ? [{ character, origin }] : [];
    })
    .sort((a, b) => Number(a.origin.batch < b.origin.batch) - Number(a.origin.batch > b.origin.batch));
}

/** The number of villagers each follows the suggestion, unless it was set to something else. */
export const setPlayers: Action<number> = (draft, players) => {
  const plan = draft.one(MusterPlan);
  const each = plan.each === suggestedEach(plan.players) ? suggestedEach(players) : plan.each;
  draft.set(MusterPlan, { players, each, only: (plan.only ?? 0) < players ? plan.only : undefined });
  return { text: `${counted(players, 'player')}, ${counted(each, 'villager')} each` };
};

/** The player's boons, and their characters in the active party, take the new name. */
export const namePlayer: Action<{ seat: number; name: string }> = (draft, { seat, name }) => {
  const plan = draft.one(MusterPlan);
  const before = playersOf(plan);
  const names = range(0, Math.max(seat, plan.names.length - 1)).map((at) =>
    at === seat ? name : (plan.names[at] ?? ''),
  );
  const player =
    playersOf(draft.set(MusterPlan, { names }))[seat] ?? refuse('That player has left the table.');
  if (before.some((other, at) => at !== seat && other === player))
    refuse(`Another player is already called ${player}.`);
  for (const member of charactersIn(draft, activeParty(draft)?.id ?? '')) {
    if (member.player === before[seat]) draft.update(Character, member.id, { player });
  }
  for (const { id } of draft.where(PlayerLink, 'player', before[seat] ?? ''))
    draft.update(PlayerLink, id, { player });
  for (const { id } of draft.where(Boons, 'player', before[seat] ?? '')) draft.update(Boons, id, { player });
  return { text: `${before[seat]} is now ${player}` };
};
