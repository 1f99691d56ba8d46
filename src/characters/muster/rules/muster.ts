import type { Action, Outcome } from '../../../engine/action';
import { Campaign } from '../../../engine/campaign';
import { refuse } from '../../../engine/refusal';
import { counted, grouped, listed } from '../../../engine/words';
import { Character, UNTRIED } from '../../party/records';
import { ensureParty, livingIn } from '../../party/rules/parties';
import { removeCharacter } from '../../party/rules/roster';
import { Origin } from '../records';
import { finishBond, mendBonds, rename, rollBond, writeBond } from './bonds';
import { giveKit, takeBackKit } from './kit';
import { namesIn, originOf, rollVillager } from './villager';

export const MUSTER_LIMIT = 1000;

export interface MusterInput {
  players: readonly string[];
  each: number;
}

/** Rolls `each` villagers for every player, into the active party. */
export const muster: Action<MusterInput, Outcome & { villagers: string[] }> = (
  draft,
  { players, each },
  chance,
) => {
  const count = players.length * each;
  if (!Number.isInteger(each) || count < 1 || count > MUSTER_LIMIT) {
    refuse(`A muster rolls from 1 to ${grouped(MUSTER_LIMIT)} whole villagers.`);
  }
  const party = ensureParty(draft).id;
  const taken = namesIn(draft, party);
  const { luck } = draft.one(Campaign);
  const seats = players.flatMap((player) => Array<string>(each).fill(player));
  const rolled = seats.map((player) => {
    const [fields, occupation] = rollVillager(luck, taken, chance);
    const self = draft.add(Character, {
      ...UNTRIED,
      ...fields,
      party,
      player,
      rationsADay: 1,
    });
    taken.add(self.name);
    return { self, occupation, items: giveKit(draft, self.id, occupation) };
  });

  // Bonds come last, when there are others to name.
  mendBonds(draft, party, chance);
  const villagers = rolled.map(({ self }) => self.id);
  const everyone = livingIn(draft, party);
  for (const { self, occupation, items } of rolled) {
    const bond = finishBond(rollBond(chance), self, everyone, [], chance);
    draft.add(Origin, { character: self.id, batch: villagers[0] ?? self.id, occupation, items, ...bond });
    draft.update(Character, self.id, { bond: bond.worded });
  }

  const names = listed(rolled.map(({ self }) => self.name));
  return { text: `Mustered ${counted(count, 'villager')}${count <= 24 ? `: ${names}` : ''}`, villagers };
};

/** A whole new villager in this one's place. What they were given after the muster stays. */
export const rollAfresh: Action<string> = (draft, id, chance) => {
  const was = draft.get(Character, id);
  if (was.death !== undefined) refuse(`${was.name} is dead.`);
  const origin = originOf(draft, id);
  const [{ name, ...fields }, occupation] = rollVillager(
    draft.one(Campaign).luck,
    namesIn(draft, was.party),
    chance,
  );
  takeBackKit(draft, id, origin.occupation, origin.items);
  draft.update(Character, id, fields);
  rename(draft, id, name);
  draft.update(Origin, origin.id, { occupation, items: giveKit(draft, id, occupation) });
  writeBond(draft, origin, rollBond(chance), [], chance);
  return { text: `Rolled ${name} in place of ${was.name}` };
};

export const dismiss: Action<string> = (draft, id, chance) => {
  const { name, party } = draft.get(Character, id);
  removeCharacter(draft, id);
  mendBonds(draft, party, chance);
  return { text: `Dismissed ${name}` };
};
