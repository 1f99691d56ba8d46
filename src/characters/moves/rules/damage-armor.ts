import { type Draft, type Effect, refuse } from '../../../engine';
import { Character, Item } from '../../party/records';
import { getCreature } from '../../party/rules/creatures';
import { armorOf, armorParts } from './armor';
import type { EffectRule } from './effect-rule';
import { armorPieces, ENTERED_BY_HAND, tagsLessOneArmor } from './gear-modifiers';

/** Returns whether it was destroyed. The rest of a stack are spares, and stay whole. */
function damagePiece(draft: Draft, item: Item): boolean {
  const { id, kind: _kind, ...fields } = item;
  if (item.quantity > 1) draft.add(Item, { ...fields, quantity: item.quantity - 1, stowed: true });
  const tags = tagsLessOneArmor(item);
  if (tags) draft.update(Item, id, { tags, quantity: 1 });
  else draft.remove(Item, id);
  return !tags;
}

export const DAMAGE_ARMOR: EffectRule<Effect<'damage-armor'>> = {
  options(records, _effect, { who = '' }) {
    const creature = getCreature(records, who);
    const counted = armorParts(records, creature).map(({ name }) => name);
    const options = armorPieces(records, who)
      .filter(({ name }) => counted.includes(name))
      .map(({ id, name }): [string, string] => [id, name]);
    if (counted.includes(ENTERED_BY_HAND)) options.push([who, 'The armor entered by hand']);
    return [
      options.length > 1 ? { question: { label: 'Which piece?', options } } : { target: options[0]?.[0] },
    ];
  },
  apply(draft, { source: { who = '' }, target }) {
    const { name, armor } = draft.get(Character, who);
    if (!target) refuse(`${name} has no armor or shield to take the blow.`);
    const left = armorOf(draft, who) - 1;
    const item = target === who ? undefined : draft.get(Item, target);
    const destroyed = item && damagePiece(draft, item);
    // A figure entered by hand may stand for the same piece.
    const excess = armorOf(draft, who) - left;
    if (excess > 0) draft.update(Character, who, { armor: Math.max(0, armor - excess) });
    const fate = destroyed ? 'is destroyed' : 'lost 1';
    return { text: `${name}’s ${item?.name ?? 'armor'} ${fate}: Armor ${armorOf(draft, who)}` };
  },
};
