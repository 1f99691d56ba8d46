import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import type {
  Circumstance,
  Draft,
  HeldModifier,
  ModifierQuery,
  NamedModifier,
  Records,
} from '../../../engine';
import { appliesTo, namedModifiers, sum } from '../../../engine';
import { characterMoves, levelIn, takenMoves } from '../../compendium/rules/character-moves';
import { compendiumModifiers, spendCompendiumModifiers } from '../../compendium/rules/modifiers';
import { Character, Follower } from '../../party/records';
import type { Creature } from '../../party/rules/creatures';
import { hasTag } from '../../party/rules/follower-stats';
import { encumbrance } from '../../party/rules/inventory';
import { livingCharactersIn } from '../../party/rules/parties';
import { bonusModifiers, spendBonuses } from './bonuses';
import { clumsyModifiers, preciseModifiers, wornArmor } from './gear-modifiers';
import { modifierSources } from './modifier-sources';
import { resetSwitches, withSwitch } from './switches';

/** From their own class moves, and from those of the party that help anyone. Compendium moves store their own ticks. */
function classModifiers(records: Records, { id, party }: Creature): NamedModifier[] {
  const others = livingCharactersIn(records, party)
    .filter((member) => member.id !== id && member.level > 1)
    .flatMap((member) => takenMoves(records, member.id).map(({ move }) => move));
  const [own = [], shared = []] = [characterMoves(records, id), others].map((moves) =>
    moves.filter(({ book }) => book === 'dw').flatMap(namedModifiers),
  );
  return [...own, ...shared.filter(({ anyone }) => anyone)];
}

function characterModifiers(records: Records, creature: Creature, armored: boolean): NamedModifier[] {
  const { id, forward, ongoing } = records.get(Character, creature.id);
  return [
    { name: 'forward', by: forward },
    { name: 'ongoing', by: ongoing },
    ...bonusModifiers(records, id),
    ...wornArmor(records, creature),
    ...clumsyModifiers(records, id, armored),
    ...preciseModifiers(records, creature),
  ];
}

export function tagModifiers(follower: Follower): NamedModifier[] {
  return Object.entries(TAGS).flatMap(([name, { modifiers }]) =>
    modifiers && hasTag(follower, name) ? namedModifiers({ name, modifiers }) : [],
  );
}

function isMet(records: Records, creature: Creature, needs: Circumstance): boolean {
  if (needs === 'unarmored')
    return wornArmor(records, creature).every((piece) => !withSwitch(records, creature.id, piece).confirmed);
  return modifierSources().some((source) => source.circumstances?.(records, creature).includes(needs));
}

/** Everything that could change any of a creature's numbers, whether or not the player has it switched on. */
export function allModifiersOf(records: Records, creature: Creature): HeldModifier[] {
  const { id, type } = creature;
  const follower = records.find(Follower, id);
  const { penalty, overloaded } = encumbrance(records, creature);
  const gained = [
    ...classModifiers(records, creature),
    ...modifierSources().flatMap((source) => source.modifiers?.(records, creature) ?? []),
  ];
  const armored = gained.some(({ ignoresClumsy }) => ignoresClumsy);
  const all: HeldModifier[] = [
    ...(type === 'character' ? characterModifiers(records, creature, armored) : []),
    ...gained.filter(({ ignoresClumsy }) => !ignoresClumsy),
    ...(follower ? tagModifiers(follower) : []),
    ...compendiumModifiers(records, creature),
    { name: overloaded ? 'far over Load: drop 1 weight, or fail' : 'over Load', by: penalty },
  ];
  return all
    .filter(({ needs }) => !needs || isMet(records, creature, needs))
    .map((one) => (one.byLevel ? { ...one, by: levelIn(records, id, one.byLevel) } : one))
    .map((one) => (type === 'character' ? withSwitch(records, id, one) : one));
}

/** Those that could change one number. */
export function modifiersOf(records: Records, creature: Creature, query: ModifierQuery): HeldModifier[] {
  return allModifiersOf(records, creature).filter((modifier) => appliesTo(modifier, query));
}

/** Those that are on. Of several with one name, only the first counts. */
export function activeModifiers(
  modifiers: readonly HeldModifier[],
  ticked: readonly string[] = [],
): HeldModifier[] {
  const met = modifiers.filter(({ name, when, confirmed }) => confirmed ?? (!when || ticked.includes(name)));
  return met.filter((modifier) => met.find(({ name }) => name === modifier.name) === modifier);
}

export function sumBonuses(bonuses: readonly Pick<NamedModifier, 'by'>[]): number {
  return sum(bonuses.map(({ by = 0 }) => by));
}

/** Of the modifiers that counted towards a number, uses up those that last for one use. */
export function spendModifiers(
  draft: Draft,
  creature: Creature,
  query: ModifierQuery,
  used: readonly HeldModifier[],
): void {
  const { to = 'roll', move } = query;
  const names = used.map(({ name }) => name);
  if (creature.type === 'character') {
    if (to === 'roll' && names.includes('forward')) draft.update(Character, creature.id, { forward: 0 });
    spendBonuses(draft, creature.id, to, names);
    resetSwitches(draft, creature.id, used);
  }
  if (to === 'roll') spendCompendiumModifiers(draft, creature, move, names);
  for (const source of modifierSources()) source.spend?.(draft, creature, query, names);
}
