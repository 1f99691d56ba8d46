import { hasAnyTag, type NamedModifier, type Records, sum } from '../../../engine';
import { findAdvancedMove, movesEverTaken } from '../../compendium/rules/character-moves';
import { Item } from '../../party/records';
import type { Creature } from '../../party/rules/creatures';

export const MELEE = ['hand', 'close', 'reach'];
export const RANGED = ['near', 'far'];
export const ENTERED_BY_HAND = 'Entered by hand';

function itemsInUse(records: Records, id: string): Item[] {
  return records.where(Item, 'owner', id).filter(({ quantity, stowed }) => quantity > 0 && !stowed);
}

/** From tags such as "+1 damage". */
export function weaponModifiers({ name, tags }: Item): NamedModifier[] {
  return tags.flatMap((tag) => {
    const [, by] = /^([+-]\d{1,2}) ?(damage|dmg)$/i.exec(tag.replace('−', '-')) ?? [];
    return by ? [{ name, to: 'damage', by: Number(by) }] : [];
  });
}

const ARMOR_TAG = /^(\+?)(\d{1,2}) ?armou?r$/i;

/** From tags such as "2 armor", of which only the best counts, and "+1 armor", which stacks. */
function armorTags({ name, tags }: Item): NamedModifier[] {
  const values = tags.flatMap((tag) => {
    const [, plus, by] = ARMOR_TAG.exec(tag) ?? [];
    return by ? [{ base: !plus, by: Number(by) }] : [];
  });
  const by = sum(values.map((value) => value.by));
  return by > 0 ? [{ name, to: 'armor', by, base: values.some(({ base }) => base) }] : [];
}

export function armorPieces(records: Records, id: string): Item[] {
  return itemsInUse(records, id).filter((item) => armorTags(item).length > 0);
}

/** Its tags with 1 less armor, or nothing if that leaves it with none. */
export function tagsLessOneArmor(item: Item): string[] | undefined {
  if ((armorTags(item)[0]?.by ?? 0) <= 1) return undefined;
  const at = item.tags.findIndex((tag) => Number(ARMOR_TAG.exec(tag)?.[2]) > 0);
  return item.tags.map((tag, index) =>
    index === at ? tag.replace(/\d+/, (by) => String(Number(by) - 1)) : tag,
  );
}

/** The armor that is always given by the moves that they noted by name. */
function armorOfNotedMoves(records: Records, id: string): number {
  const noted = movesEverTaken(records, id).flatMap(({ move, further }) => (further ? move : []));
  const replaced = noted.map((move) => findAdvancedMove(move.id)?.replaces);
  return sum(
    noted
      .flatMap((move) => (replaced.includes(move.id) ? [] : (move.modifiers ?? [])))
      .map(({ to, when, needs, by = 0 }) => (to === 'armor' && !when && !needs ? by : 0)),
  );
}

/** What a character wears, and the armor entered by hand. */
export function wornArmor(records: Records, { id, armor }: Creature): NamedModifier[] {
  const worn = itemsInUse(records, id).flatMap(armorTags);
  if (armor === 0) return worn;
  // Beside a tagged suit, a figure entered by hand is taken to be the total, shield and all.
  const shields = worn.some(({ base }) => base) ? sum(worn.map(({ base, by = 0 }) => (base ? 0 : by))) : 0;
  // In the first release a move could only be noted, and its armor was part of that figure.
  const counted = shields + armorOfNotedMoves(records, id);
  const byHand: NamedModifier = { name: ENTERED_BY_HAND, to: 'armor', base: true, by: armor - counted };
  return armor > counted ? [...worn, byHand] : worn;
}

/** Each clumsy thing is −1. Those who are trained to it ignore the tag on armor. */
export function clumsyModifiers(records: Records, id: string, armored: boolean): NamedModifier[] {
  return itemsInUse(records, id)
    .filter((item) => hasAnyTag(item, ['clumsy']) && !(armored && armorTags(item).length > 0))
    .map(({ name }) => ({ name: `Clumsy ${name}`, by: -1 }));
}

/** DEX is used unasked when it is the better ability and every melee weapon in use is precise. */
export function preciseModifiers(records: Records, { id, modifier }: Creature): NamedModifier[] {
  const weapons = itemsInUse(records, id).filter((item) => hasAnyTag(item, [...MELEE, 'precise']));
  const precise = weapons.filter((item) => hasAnyTag(item, ['precise']));
  if (precise.length === 0) return [];
  const unasked = precise.length === weapons.length && modifier('dex') > modifier('str');
  const when = unasked ? undefined : `With ${precise.map(({ name }) => name).join(' or ')}`;
  return [{ name: 'Precise', moves: ['dw/hack-and-slash'], ability: 'dex', when }];
}
