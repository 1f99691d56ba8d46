import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import type { Draft, HeldModifier, ModifierQuery, NamedModifier, Records } from '../../../engine';
import { appliesTo, namedModifiers } from '../../../engine';
import { compendiumModifiers, spendCompendiumModifiers } from '../../compendium/rules/modifiers';
import { Character, CharacterClass, Follower } from '../../party/records';
import type { Creature } from '../../party/rules/creatures';
import { hasTag } from '../../party/rules/follower-stats';
import { encumbrance } from '../../party/rules/inventory';

function characterModifiers(records: Records, { id, race, forward, ongoing }: Character): NamedModifier[] {
  const playbook = records.where(CharacterClass, 'character', id)[0]?.playbook ?? '';
  return [
    { name: 'forward', by: forward },
    { name: 'ongoing', by: ongoing },
    ...classMoves(playbook, [race]).flatMap(namedModifiers),
  ];
}

export function tagModifiers(follower: Follower): NamedModifier[] {
  return Object.entries(TAGS).flatMap(([name, { modifiers }]) =>
    modifiers && hasTag(follower, name) ? namedModifiers({ name, modifiers }) : [],
  );
}

/** Everything that could change a creature's number, whether or not its condition is met. */
export function modifiersOf(records: Records, creature: Creature, query: ModifierQuery): HeldModifier[] {
  const character = records.find(Character, creature.id);
  const follower = records.find(Follower, creature.id);
  const { penalty, overloaded } = encumbrance(records, creature);
  return [
    ...(character ? characterModifiers(records, character) : []),
    ...(follower ? tagModifiers(follower) : []),
    ...compendiumModifiers(records, creature),
    { name: overloaded ? 'far over Load: drop 1 weight, or fail' : 'over Load', by: penalty },
  ].filter((modifier) => appliesTo(modifier, query));
}

/** Those whose condition is met. Of several with one name, only the first counts. */
export function activeModifiers(
  modifiers: readonly HeldModifier[],
  ticked: readonly string[] = [],
): HeldModifier[] {
  const met = modifiers.filter(({ name, when, confirmed }) => !when || (confirmed ?? ticked.includes(name)));
  return met.filter((modifier) => met.find(({ name }) => name === modifier.name) === modifier);
}

/** Uses up the modifiers that last for one roll. */
export function spendModifiers(draft: Draft, creature: Creature, move: string | undefined): void {
  if (creature.type === 'character') draft.update(Character, creature.id, { forward: 0 });
  spendCompendiumModifiers(draft, creature, move);
}
