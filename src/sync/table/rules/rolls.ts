import * as v from 'valibot';
import { Character, damageRollIn, rolledMoveIn } from '../../../characters';
import {
  type Action,
  ARMOR_LIMIT,
  type Die,
  type Entry,
  field,
  LINE_LIMIT,
  type MoveRoll,
  type Records,
  type Roll,
} from '../../../engine';

/** A roll of more dice is sent with its first ones. */
const DICE_SENT = 40;

const mark = v.optional(v.literal(true));
const dieSchema: v.GenericSchema<Die> = v.object({
  sides: v.union([field.whole(1, 10_000), v.picklist(['F', 'd66'])]),
  value: field.whole(-1, 10_000),
  dropped: mark,
  rerolled: mark,
  exploded: mark,
  success: mark,
});

export const rollSchema = v.object({
  /** A roll that is changed, as by a bonus switched off, comes again under its id. */
  id: field.ref,
  label: field.line,
  dice: field.list(dieSchema, DICE_SENT),
  total: v.optional(v.pipe(v.number(), v.finite())),
  band: v.optional(v.picklist(['hit', 'partial', 'miss'])),
  typedIn: field.flag,
  damage: v.optional(v.object({ piercing: field.whole(0, ARMOR_LIMIT) })),
});
export type SentRoll = v.InferOutput<typeof rollSchema>;

/** With no `player`, it is the GM's. */
export const tableRollSchema = v.object({ ...rollSchema.entries, player: v.optional(field.name) });
export type TableRoll = v.InferOutput<typeof tableRollSchema>;

function sent(id: string, roll: Roll | MoveRoll, typedIn: boolean): SentRoll {
  return {
    id,
    label: roll.label.slice(0, LINE_LIMIT),
    dice: roll.dice.slice(0, DICE_SENT),
    total: roll.total,
    band: 'band' in roll ? roll.band : undefined,
    typedIn,
  };
}

/** The roll that a player's step made or changed. */
export function playersRoll(entry: Entry, typedIn: boolean): SentRoll | undefined {
  const move = rolledMoveIn(entry);
  const id = move?.entry ?? entry.id;
  const damage = damageRollIn(entry);
  if (damage) return { ...sent(`${id}/damage`, damage, typedIn), damage: { piercing: damage.piercing ?? 0 } };
  const roll = move ?? (entry.topic === 'roll' ? (entry.detail as Roll) : undefined);
  return roll && sent(id, roll, typedIn);
}

/** What others may have of a GM's step: the dice and total of a character's move or of the tray, and no word of the GM's. */
export function gmsRoll(records: Records, entry: Entry, typedIn: boolean): SentRoll | undefined {
  const roll = playersRoll(entry, typedIn);
  if (!roll || roll.damage) return undefined;
  const move = rolledMoveIn(entry);
  if (move) {
    const character = records.find(Character, move.character);
    return character && { ...roll, label: character.name };
  }
  // The Die of Fate and a usage die name a `source`. They answer the GM's own questions.
  return 'source' in (entry.detail as object) ? undefined : { ...roll, label: '' };
}

const ROLLS_KEPT = 30;

export const rollKey = ({ player = '', id }: TableRoll): string => `${player}/${id}`;

/** Newest first. It is the same list if the roll is no news, as when its XP was marked. */
export function withRoll(rolls: readonly TableRoll[], roll: TableRoll): readonly TableRoll[] {
  const earlier = rolls.find((one) => rollKey(one) === rollKey(roll));
  if (earlier && earlier.total === roll.total && earlier.band === roll.band) return rolls;
  const others = rolls.filter((one) => one !== earlier);
  return [{ ...roll, typedIn: roll.typedIn || !!earlier?.typedIn }, ...others].slice(0, ROLLS_KEPT);
}

/** Enters a player's damage in the GM's journal, where the fight finds it as it does the GM's own. */
export const takeDamageRoll: Action<TableRoll> = (_draft, { player, label, dice, total = 0, damage }) => {
  const named = /damage$/i.test(label) ? label : `${player}’s damage`;
  const roll: Roll = { notation: '', label: named, dice: [...dice], total, working: String(total) };
  return { text: `${named}: ${total}, rolled by ${player}`, topic: 'roll', detail: { ...roll, ...damage } };
};
