import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import { type Roll, rollDice } from '../../../engine/dice/roll';
import { poolText } from '../../../engine/dice/write';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { Character, Item } from '../../party/records';
import { spendStake } from './tokens';

const MELEE = ['hand', 'close', 'reach'];
const RANGED = ['near', 'far'];

function tagged({ tags }: Item, ranges: readonly string[]): boolean {
  return tags.some((tag) => ranges.includes(tag.toLowerCase()));
}

/** From tags such as "+1 damage". */
export function damageBonus({ tags }: Pick<Item, 'tags'>): number {
  const bonuses = tags.map((tag) => /^([+-]\d{1,2}) ?(damage|dmg)$/i.exec(tag.replace('−', '-'))?.[1] ?? 0);
  return bonuses.reduce<number>((sum, bonus) => sum + Number(bonus), 0);
}

/** The likeliest first: those that suit the range, then the hardest hitting. */
export function weaponsOf(records: Records, id: string, ranged = false): Item[] {
  const suits = (item: Item): number => Number(tagged(item, ranged ? RANGED : MELEE));
  return records
    .where(Item, 'owner', id)
    .filter((item) => item.quantity > 0 && (tagged(item, [...MELEE, ...RANGED]) || damageBonus(item) !== 0))
    .sort((a, b) => suits(b) - suits(a) || damageBonus(b) - damageBonus(a));
}

/** What a character reaches for unless told otherwise. No one shoots a sword. */
export function usualWeapon(records: Records, id: string, ranged: boolean): Item | undefined {
  return weaponsOf(records, id, ranged).find((item) =>
    ranged ? tagged(item, RANGED) : tagged(item, MELEE) || !tagged(item, RANGED),
  );
}

export function ammoOf(records: Records, id: string): Item | undefined {
  return records.where(Item, 'owner', id).find(({ unit, uses }) => unit === 'ammo' && uses > 0);
}

export interface Blow {
  id: string;
  weapon?: string;
  /** As in `+1d6`. */
  extra?: string;
}

/** Forward and ongoing do not count here. Staked boons add damage dice, and the best is kept. */
export function rollDamage(
  draft: Draft,
  { id, weapon, extra = '' }: Blow,
  chance: Chance,
): Outcome & { detail: Roll } {
  const { name, damage, player } = draft.get(Character, id);
  const item = draft.find(Item, weapon);
  const notation = poolText(1, damage, spendStake(draft, player), item ? damageBonus(item) : 0) + extra;
  const roll = rollDice(notation, chance, `${name}’s damage`);
  const total = Math.max(0, roll.total);
  return {
    text: `${name} deals ${total} damage${item ? ` (${item.name})` : ''}`,
    topic: 'roll',
    detail: { ...roll, total },
  };
}
