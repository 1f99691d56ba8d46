import type { Chance, Draft, NamedModifier, Outcome, Records, Roll } from '../../../engine';
import { appendModifier, hasAnyTag, poolText, refuse, rollDice } from '../../../engine';
import { Character, Follower, Item } from '../../party/records';
import { getCreature, requireActive } from '../../party/rules/creatures';
import { piercingOf } from '../../party/rules/health';
import { activeModifiers, modifiersOf } from './modifiers';
import { sumBonuses } from './roll';
import { spendStakedBoons } from './tokens';

const MELEE = ['hand', 'close', 'reach'];
const RANGED = ['near', 'far'];

/** From tags such as "+1 damage". */
function weaponModifiers({ name, tags }: Item): NamedModifier[] {
  return tags.flatMap((tag) => {
    const [, by] = /^([+-]\d{1,2}) ?(damage|dmg)$/i.exec(tag.replace('−', '-')) ?? [];
    return by ? [{ name, to: 'damage', by: Number(by) }] : [];
  });
}

export function weaponBonus(item: Item): number {
  return sumBonuses(weaponModifiers(item));
}

/** Those that suit the range come first, and then those with the highest damage bonus. */
export function weaponsOf(records: Records, id: string, ranged = false): Item[] {
  const suits = (item: Item): number => Number(hasAnyTag(item, ranged ? RANGED : MELEE));
  return records
    .where(Item, 'owner', id)
    .filter(
      (item) =>
        item.quantity > 0 &&
        (hasAnyTag(item, [...MELEE, ...RANGED]) || weaponBonus(item) !== 0 || piercingOf(item.tags) > 0),
    )
    .sort((a, b) => suits(b) - suits(a) || weaponBonus(b) - weaponBonus(a));
}

/** The default weapon. A melee weapon is never the default for a shot. */
export function usualWeapon(records: Records, id: string, ranged: boolean): Item | undefined {
  return weaponsOf(records, id, ranged).find((item) =>
    ranged ? hasAnyTag(item, RANGED) : hasAnyTag(item, MELEE) || !hasAnyTag(item, RANGED),
  );
}

export function ammoOf(records: Records, id: string): Item | undefined {
  return records
    .where(Item, 'owner', id)
    .find(({ unit, uses, quantity }) => unit === 'ammo' && uses > 0 && quantity > 0);
}

export function spendAmmo(draft: Draft, { id, by }: { id: string; by: number }): Outcome {
  const { name } = getCreature(draft, id);
  const item = ammoOf(draft, id) ?? refuse(`${name} has no ammo.`);
  const { uses } = draft.update(Item, item.id, { uses: Math.max(0, item.uses - by) });
  return { text: `${name} lost ${by} ammo: ${uses} left` };
}

export interface Attack {
  /** The character or follower who attacks. */
  id: string;
  weapon?: string;
  move?: string;
  /** Further dice, as in `+1d6`. */
  extra?: string;
}

/** Each boon adds a damage die, and the best counts. Empty for a follower who deals no damage. */
export function damageDice(records: Records, { id, weapon: weaponId, move }: Attack, boons = 0): string {
  const weapon = records.find(Item, weaponId);
  const by = sumBonuses([
    ...(weapon ? weaponModifiers(weapon) : []),
    ...activeModifiers(modifiersOf(records, getCreature(records, id), { to: 'damage', move, weapon })),
  ]);
  const follower = records.find(Follower, id);
  if (!follower) return poolText(1, records.get(Character, id).damage, boons, by);
  return follower.damage && appendModifier(follower.damage, by);
}

export function rollDamage(draft: Draft, attack: Attack, chance: Chance): Outcome & { detail: Roll } {
  const { name, type, player } = requireActive(draft, attack.id);
  const item = draft.find(Item, attack.weapon);
  const boons = type === 'character' ? spendStakedBoons(draft, player) : 0;
  const dice = damageDice(draft, attack, boons) || refuse(`${name} deals no damage.`);
  const roll = rollDice(dice + (attack.extra ?? ''), chance, `${name}’s damage`);
  const piercing = piercingOf(item?.tags ?? draft.find(Follower, attack.id)?.attackTags ?? []);
  const total = Math.max(0, roll.total);
  return {
    text: `${name} deals ${total} damage${item ? ` (${item.name})` : ''}`,
    topic: 'roll',
    detail: { ...roll, total, ...(piercing > 0 && { piercing }) },
  };
}
