import type { Chance, Draft, HeldModifier, Outcome, Records, Roll } from '../../../engine';
import {
  ARMOR_LIMIT,
  appendModifier,
  hasAnyTag,
  poolText,
  refuse,
  rollDice,
  signed,
  sum,
} from '../../../engine';
import { Character, Follower, Item } from '../../party/records';
import { getCreature, requireActive } from '../../party/rules/creatures';
import { piercingOf } from '../../party/rules/health';
import { spendUses } from '../../party/rules/inventory';
import { MELEE, RANGED, weaponModifiers } from './gear-modifiers';
import { activeModifiers, modifiersOf, spendModifiers, sumBonuses } from './modifiers';
import type { RollBonus } from './roll';
import { spendStakedBoons } from './tokens';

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
  const uses = Math.max(0, item.uses - by);
  spendUses(draft, { id: item.id, by: item.uses - uses });
  return { text: `${name} lost ${by} ammo: ${uses} left` };
}

export interface Attack {
  /** The character or follower who attacks. */
  id: string;
  weapon?: string;
  move?: string;
  /** Further dice, as in `+1d6`. */
  extra?: string;
  /** Rolled in place of their own damage, with no bonuses. */
  dice?: string;
  /** Rolled in place of their damage die. Their bonuses count, but for those of weapons. */
  spell?: { dice: string; ignoresArmor?: boolean };
}

export interface DamageRoll extends Roll {
  piercing?: number;
  /** What each weapon, move and forward added. */
  bonuses?: RollBonus[];
}

function attackModifiers(
  records: Records,
  { id, weapon: weaponId, move, dice }: Attack,
  to: 'damage' | 'piercing',
): HeldModifier[] {
  const weapon = records.find(Item, weaponId);
  return dice ? [] : activeModifiers(modifiersOf(records, getCreature(records, id), { to, move, weapon }));
}

/** Each boon adds a damage die, and the best counts. Empty for a follower who does no damage. */
export function damageDice(records: Records, attack: Attack, boons = 0): string {
  const { id, dice, extra = '' } = attack;
  if (dice) return dice + extra;
  const weapon = records.find(Item, attack.weapon);
  const modifiers = attackModifiers(records, attack, 'damage');
  const by = (weapon ? weaponBonus(weapon) : 0) + sumBonuses(modifiers);
  const more = extra + modifiers.map((one) => one.dice ?? '').join('');
  if (attack.spell) return appendModifier(attack.spell.dice, by) + more;
  const follower = records.find(Follower, id);
  if (follower) return follower.damage && appendModifier(follower.damage, by) + more;
  const sides = Math.max(records.get(Character, id).damage, ...modifiers.map(({ die = 0 }) => die));
  return poolText(1, sides, boons, by) + more;
}

/** The sign of each die in a notation such as `+2d4-1d6`. */
function dieSigns({ dice = '' }: HeldModifier): number[] {
  return [...dice.matchAll(/([+-])(\d*)d/g)].flatMap(([, sign, count]) =>
    Array<number>(Number(count || 1)).fill(sign === '-' ? -1 : 1),
  );
}

/** What each modifier added. Their dice are the roll's last, in order. */
function damageBonuses(roll: Roll, modifiers: readonly HeldModifier[]): RollBonus[] {
  const faces = roll.dice
    .slice(roll.dice.length - modifiers.flatMap(dieSigns).length)
    .map(({ value }) => value);
  return modifiers
    .map((one) => ({
      name: one.name,
      by: (one.by ?? 0) + sum(dieSigns(one).map((sign) => sign * (faces.shift() ?? 0))),
    }))
    .filter(({ by }) => by !== 0);
}

export function rollDamage(draft: Draft, attack: Attack, chance: Chance): Outcome & { detail: DamageRoll } {
  const attacker = requireActive(draft, attack.id);
  const { name, type, player } = attacker;
  const item = draft.find(Item, attack.weapon);
  const boons = type === 'character' && !attack.dice && !attack.spell ? spendStakedBoons(draft, player) : 0;
  const dice = damageDice(draft, attack, boons) || refuse(`${name} does no damage.`);
  const roll = rollDice(dice, chance, `${name}’s damage`);
  const adding = attackModifiers(draft, attack, 'damage');
  const piercers = attackModifiers(draft, attack, 'piercing');
  const tags = item?.tags ?? draft.find(Follower, attack.id)?.attackTags ?? [];
  const piercing = attack.spell?.ignoresArmor
    ? ARMOR_LIMIT
    : Math.min(ARMOR_LIMIT, piercingOf(tags) + sumBonuses(piercers));
  spendModifiers(draft, attacker, { to: 'damage', move: attack.move, weapon: item }, adding);
  spendModifiers(draft, attacker, { to: 'piercing', move: attack.move, weapon: item }, piercers);
  const bonuses = damageBonuses(roll, [...(item ? weaponModifiers(item) : []), ...adding]);
  const named =
    type === 'character' ? damageBonuses(roll, adding).map((one) => `${signed(one.by)} ${one.name}`) : [];
  const reasons = [...(item ? [item.name] : []), ...named].join(', ');
  const total = Math.max(0, roll.total);
  return {
    text: `${name} does ${total} damage${reasons && ` (${reasons})`}`,
    topic: 'roll',
    detail: { ...roll, total, ...(piercing > 0 && { piercing }), ...(bonuses.length > 0 && { bonuses }) },
  };
}
