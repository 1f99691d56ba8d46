import type { Action, Outcome } from '../../../engine';
import { Campaign, chanceFor, counted, grouped, listed, refuse } from '../../../engine';
import { Character, NEW_CHARACTER_FIELDS } from '../../party/records';
import { ensureParty, livingCharactersIn } from '../../party/rules/parties';
import { removeCharacter } from '../../party/rules/roster';
import { VillagerOrigin } from '../records';
import { fillBond, repairBonds, rollBond, writeBond } from './bonds';
import { giveKit, replaceKit } from './kit';
import { renameCharacter } from './rename';
import { namesIn, originOf, rollVillager } from './villager';

export const MUSTER_LIMIT = 1000;
/** The journal's line for a larger muster gives only its size. */
const MOST_NAMED = 24;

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
  const owners = players.flatMap((player) => Array<string>(each).fill(player));
  const rolled = owners.map((player, at) => {
    const whose = `${player ? `${player}’s villager` : 'Villager'} ${(at % each) + 1}`;
    const [fields, occupation] = rollVillager(luck, taken, chanceFor(whose, chance));
    const character = draft.add(Character, {
      ...NEW_CHARACTER_FIELDS,
      ...fields,
      party,
      player,
      rationsADay: 1,
    });
    taken.add(character.name);
    return { character, occupation, items: giveKit(draft, character.id, occupation) };
  });

  // Bonds come last, when there are others to name.
  repairBonds(draft, party, chance);
  const villagers = rolled.map(({ character }) => character.id);
  const everyone = livingCharactersIn(draft, party);
  for (const { character, occupation, items } of rolled) {
    const bond = fillBond(rollBond(chanceFor(character.name, chance)), character, everyone, [], chance);
    draft.add(VillagerOrigin, {
      character: character.id,
      batch: villagers[0] ?? character.id,
      occupation,
      items,
      ...bond,
    });
    draft.update(Character, character.id, { bond: bond.worded });
  }

  const names = listed(rolled.map(({ character }) => character.name));
  return {
    text: `Mustered ${counted(count, 'villager')}${count <= MOST_NAMED ? `: ${names}` : ''}`,
    villagers,
  };
};

/** Rolls a new villager in this one's place. What they were given after the muster stays. */
export const rerollVillager: Action<string> = (draft, id, chance) => {
  const before = draft.get(Character, id);
  if (before.death !== undefined) refuse(`${before.name} is dead.`);
  if (before.level > 0) refuse(`${before.name} has graduated, and cannot be rolled afresh.`);
  const origin = originOf(draft, id);
  const [{ name, ...fields }, occupation] = rollVillager(
    draft.one(Campaign).luck,
    namesIn(draft, before.party),
    chanceFor(`In place of ${before.name}`, chance),
  );
  draft.update(Character, id, fields);
  renameCharacter(draft, { id, name });
  replaceKit(draft, origin, occupation);
  writeBond(draft, origin, rollBond(chance), [], chance);
  return { text: `Rolled ${name} in place of ${before.name}` };
};

export const dismissVillager: Action<string> = (draft, id, chance) => {
  const { name, party } = draft.get(Character, id);
  removeCharacter(draft, id);
  repairBonds(draft, party, chance);
  return { text: `Dismissed ${name}` };
};
