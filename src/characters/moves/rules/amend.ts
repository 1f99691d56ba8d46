import { bandOf, moveText } from '../../../engine/dice/move';
import type { Die } from '../../../engine/dice/roll';
import type { Draft } from '../../../engine/draft';
import { sum } from '../../../engine/numbers';
import { refuse } from '../../../engine/refusal';
import type { CharacterRoll, Rolled } from './roll';

const KNOW_YOUR_STUFF = { name: 'Know Your Stuff', by: 1 };
const LEARNED = ['dw/spout-lore', 'dw/discern-realities'];

function amended(roll: CharacterRoll, total: number, why: string): Rolled {
  if (roll.taken.length > 0) refuse('This roll has been acted on. Undo that first.');
  const detail = { ...roll, total, band: roll.tweaks?.find(({ band }) => band)?.band ?? bandOf(total) };
  return { text: `${roll.label}, ${why}: ${moveText(detail)}`, topic: 'move', detail };
}

/** A roll told as only a band has no total to add to. */
export function mayKnowStuff({ move, ability, total, taken, bonuses }: CharacterRoll): boolean {
  const fits = move ? LEARNED.includes(move) : ability === 'int' || ability === 'wis';
  return (
    fits &&
    total !== undefined &&
    taken.length === 0 &&
    !bonuses.some(({ name }) => name === KNOW_YOUR_STUFF.name)
  );
}

export function knowYourStuff(_draft: Draft, roll: CharacterRoll): Rolled {
  if (!mayKnowStuff(roll)) refuse('Know Your Stuff cannot add to this roll.');
  const move = roll.move ?? LEARNED[roll.ability === 'int' ? 0 : 1];
  return amended(
    { ...roll, move, working: `${roll.working} + 1`, bonuses: [...roll.bonuses, KNOW_YOUR_STUFF] },
    (roll.total ?? 0) + 1,
    'with Know Your Stuff',
  );
}

/** Keeps a die that was set aside. It joins the end, and the first kept one of its kind goes, so any set can be reached. */
function swapped(dice: readonly Die[], at: number): { dice: Die[]; by: number } {
  const wanted = dice[at];
  const out = dice.find((die) => !die.dropped && die.sides === wanted?.sides);
  if (!wanted?.dropped || !out) refuse('That die already counts.');
  const rest = dice
    .filter((_, place) => place !== at)
    .map((die) => (die === out ? { ...die, dropped: true as const } : die));
  return { dice: [...rest, { ...wanted, dropped: undefined }], by: wanted.value - out.value };
}

/** With boons the best dice count, unless the player picks another. */
export function keepDie(_draft: Draft, { roll, at }: { roll: CharacterRoll; at: number }): Rolled {
  const { dice, by } = swapped(roll.dice, at);
  const total = (roll.total ?? 0) + by;
  const kept = dice.filter(({ dropped }) => !dropped).map(({ value }) => value);
  return amended(
    { ...roll, dice, working: roll.working.replace(/^\d \+ \d/, kept.join(' + ')) },
    total,
    `keeping ${kept.join(' and ')}`,
  );
}

/** The same for damage, whose pool comes first among its dice. */
export function keepDamageDie(_draft: Draft, { roll, at }: { roll: CharacterRoll; at: number }): Rolled {
  const before = roll.damage ?? refuse('No damage has been rolled.');
  const out = before.dice.find(({ dropped }) => !dropped);
  const wanted = before.dice[at];
  if (!wanted?.dropped || !out) refuse('That die already counts.');
  const dice = before.dice.map((die) =>
    die === out || die === wanted ? { ...die, dropped: die === out || undefined } : die,
  );
  const working = before.working.replace(/^\d+/, String(wanted.value));
  const terms =
    working
      .replaceAll('−', '-')
      .replaceAll(' ', '')
      .match(/[+-]?\d+/g) ?? [];
  const total = Math.max(0, sum(terms.map(Number)));
  return {
    text: `${before.label}, keeping the ${wanted.value}: ${total}`,
    topic: 'move',
    detail: { ...roll, damage: { ...before, dice, working, total } },
  };
}
