import type { ABILITIES } from '../../../engine';
import { counted, type Draft, type Outcome, refuse } from '../../../engine';
import { ActiveParty, Character, Dependant, Follower, NEW_CHARACTER_FIELDS, Party } from '../records';
import { VILLAGER_DAMAGE, villagerHp, villagerLoad } from './abilities';
import { charactersIn, ensureParty } from './parties';

export function requireName(name: string, what: string): string {
  return name.trim() || refuse(`Give the ${what} a name.`);
}

export function createParty(draft: Draft, name: string): Outcome {
  const party = draft.add(Party, { name: requireName(name, 'party'), rations: 0 });
  draft.set(ActiveParty, { party: party.id });
  return { text: `Founded ${party.name}` };
}

export function switchParty(draft: Draft, id: string): Outcome {
  draft.set(ActiveParty, { party: id });
  return { text: `Now playing ${draft.get(Party, id).name}` };
}

export function disbandParty(draft: Draft, id: string): Outcome {
  const { name } = draft.get(Party, id);
  const members = charactersIn(draft, id);
  draft.remove(Party, id);
  if (draft.one(ActiveParty).party === id) draft.set(ActiveParty, { party: undefined });
  return { text: `Disbanded ${name}, with ${counted(members.length, 'character')}` };
}

export type NewCharacter = Pick<Character, 'name' | 'player' | 'occupation' | (typeof ABILITIES)[number]>;

/** A typed-in character starts with a villager's HP, Load and damage. */
export function addCharacter(draft: Draft, fields: NewCharacter): Outcome & { id: string } {
  const hp = villagerHp(fields.con);
  const { id, name } = draft.add(Character, {
    ...NEW_CHARACTER_FIELDS,
    ...fields,
    party: ensureParty(draft).id,
    name: requireName(fields.name, 'character'),
    player: fields.player.trim(),
    occupation: fields.occupation.trim(),
    icon: 'gi:cowled',
    race: 'human',
    gender: '',
    hp,
    maxHp: hp,
    load: villagerLoad(fields.str),
    damage: VILLAGER_DAMAGE,
    rationsADay: 1,
    looks: '',
    personality: '',
  });
  return { text: `${name} joined the party`, id };
}

export function moveCharacter(draft: Draft, { id, party }: { id: string; party: string }): Outcome {
  return { text: `${draft.update(Character, id, { party }).name} moved to ${draft.get(Party, party).name}` };
}

export function removeCharacter(draft: Draft, id: string): Outcome {
  const { name } = draft.get(Character, id);
  draft.remove(Character, id);
  return { text: `Removed ${name} and their gear` };
}

export function addDependant(
  draft: Draft,
  { name, rationsADay }: Pick<Dependant, 'name' | 'rationsADay'>,
): Outcome {
  const dependant = draft.add(Dependant, {
    party: ensureParty(draft).id,
    name: requireName(name, 'mouth'),
    rationsADay,
  });
  return { text: `${dependant.name} joined the party, eating ${counted(rationsADay, 'ration')} a day` };
}

export function addStash(draft: Draft, name: string): Outcome {
  const stash = draft.add(Dependant, {
    party: ensureParty(draft).id,
    name: requireName(name, 'stash'),
    rationsADay: 0,
    stash: true,
  });
  return { text: `The party has a stash: ${stash.name}` };
}

export function removeDependant(draft: Draft, id: string): Outcome {
  const { name } = draft.get(Dependant, id);
  if (draft.where(Follower, 'mouth', id).length > 0)
    refuse(`${name} is a follower. Dismiss them from their sheet.`);
  draft.remove(Dependant, id);
  return { text: `Removed ${name}` };
}

/** Players in the order they joined, then those whom no one plays. */
export function groupByPlayer<T extends { player: string }>(
  members: readonly T[],
): [player: string, members: T[]][] {
  return [...new Set(members.map(({ player }) => player))]
    .sort((a, b) => Number(!a) - Number(!b))
    .map((player) => [player, members.filter((member) => member.player === player)]);
}
