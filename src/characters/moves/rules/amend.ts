import { KNOW_YOUR_STUFF } from '../../../content/funnel-world/moves/moves';
import { allMoves } from '../../../content/moves';
import { bandOf, type Die, type Draft, moveText, refuse, signed, sum } from '../../../engine';
import { withdrawEffects } from './effects';
import type { RollBonus, RolledMove, RolledMoveOutcome } from './roll';
import { effectSourceOf } from './roll-effects';

/** Gives a roll a new total, and withdraws the effects that were taken for the old one. */
function amend(draft: Draft, roll: RolledMove, total: number, why: string): RolledMoveOutcome {
  if (roll.taken.length > 0 && !roll.applied) refuse('This roll has been acted on. Undo that first.');
  const band = roll.tweaks?.find((tweak) => tweak.band)?.band ?? bandOf(total);
  const withdrawn = withdrawEffects(draft, effectSourceOf(draft, { roll }));
  const detail = { ...roll, ...withdrawn, total, band, damage: undefined };
  const note = roll.taken.length > 0 ? '. Its effects are withdrawn' : '';
  return { text: `${roll.label}, ${why}: ${moveText(detail)}${note}`, topic: 'move', detail };
}

/** The move that Know Your Stuff would add to. A bare roll is taken to be the one with its ability. */
function knownMove({ move, ability }: RolledMove): string | undefined {
  const { moves } = KNOW_YOUR_STUFF;
  const id = move ?? allMoves.find((one) => moves.includes(one.id) && one.roll?.[0] === ability)?.id;
  return id && moves.includes(id) ? id : undefined;
}

/** A roll entered as only a band has no total to add to. */
export function canAddKnowYourStuff(roll: RolledMove): boolean {
  const { follower, total, taken, bonuses } = roll;
  const added = bonuses.some(({ name }) => name === KNOW_YOUR_STUFF.name);
  return !follower && total !== undefined && taken.length === 0 && !added && knownMove(roll) !== undefined;
}

export function addKnowYourStuff(draft: Draft, roll: RolledMove): RolledMoveOutcome {
  if (!canAddKnowYourStuff(roll)) refuse('Know Your Stuff cannot add to this roll.');
  const { name, by } = KNOW_YOUR_STUFF;
  const bonuses = [...roll.bonuses, { name, by }];
  const helped = { ...roll, move: knownMove(roll), working: `${roll.working} + ${by}`, bonuses };
  return amend(draft, helped, (roll.total ?? 0) + by, `with ${name}`);
}

/** Keeps a dropped die and drops the first kept one. The new one moves to the end, so any pair can be reached. */
function swapDie(dice: readonly Die[], at: number): { dice: Die[]; by: number } {
  const wanted = dice[at];
  const out = dice.find((die) => !die.dropped && die.sides === wanted?.sides);
  if (!wanted?.dropped || !out) refuse('That die already counts.');
  const rest = dice
    .filter((_, place) => place !== at)
    .map((die) => (die === out ? { ...die, dropped: true as const } : die));
  return { dice: [...rest, { ...wanted, dropped: undefined }], by: wanted.value - out.value };
}

/** With boons the best dice count, unless the player picks another. */
export function keepDie(draft: Draft, { roll, at }: { roll: RolledMove; at: number }): RolledMoveOutcome {
  const { dice, by } = swapDie(roll.dice, at);
  const total = (roll.total ?? 0) + by;
  const kept = dice.filter(({ dropped }) => !dropped).map(({ value }) => value);
  return amend(
    draft,
    { ...roll, dice, working: roll.working.replace(/^\d \+ \d/, kept.join(' + ')) },
    total,
    `keeping ${kept.join(' and ')}`,
  );
}

/** The total of a damage roll's arithmetic, which is only sums. */
function damageIn(working: string): number {
  const terms =
    working
      .replaceAll('−', '-')
      .replaceAll(' ', '')
      .match(/[+-]?\d+/g) ?? [];
  return Math.max(0, sum(terms.map(Number)));
}

/** The same for damage, whose pool comes first among its dice. */
export function keepDamageDie(
  _draft: Draft,
  { roll, at }: { roll: RolledMove; at: number },
): RolledMoveOutcome {
  const before = roll.damage ?? refuse('No damage has been rolled.');
  const out = before.dice.find(({ dropped }) => !dropped);
  const wanted = before.dice[at];
  if (!wanted?.dropped || !out) refuse('That die already counts.');
  const dice = before.dice.map((die) =>
    die === out || die === wanted ? { ...die, dropped: die === out || undefined } : die,
  );
  const working = before.working.replace(/^\d+/, String(wanted.value));
  const total = damageIn(working);
  return {
    text: `${before.label}, keeping the ${wanted.value}: ${total}`,
    topic: 'move',
    detail: { ...roll, damage: { ...before, dice, working, total } },
  };
}

interface Switched {
  bonuses: RollBonus[];
  working: string;
  by: number;
  why: string;
}

function switched(
  { bonuses = [], working }: { bonuses?: RollBonus[]; working: string },
  at: number,
): Switched {
  const bonus = bonuses[at] ?? refuse('That roll has no such bonus.');
  const by = bonus.off ? bonus.by : -bonus.by;
  return {
    bonuses: bonuses.map((one) => (one === bonus ? { ...one, off: !one.off } : one)),
    working: `${working} ${by < 0 ? '−' : '+'} ${Math.abs(by)}`,
    by,
    why: `${bonus.off ? 'with' : 'without'} ${signed(bonus.by)} ${bonus.name}`,
  };
}

/** Takes one bonus out of a roll that has been made, or puts it back. */
export function switchBonus(draft: Draft, { roll, at }: { roll: RolledMove; at: number }): RolledMoveOutcome {
  const total = roll.total ?? refuse('A roll given as only a band has no total to change.');
  const { by, why, ...changed } = switched(roll, at);
  return amend(draft, { ...roll, ...changed }, total + by, why);
}

export function switchDamageBonus(
  _draft: Draft,
  { roll, at }: { roll: RolledMove; at: number },
): RolledMoveOutcome {
  const before = roll.damage ?? refuse('No damage has been rolled.');
  const { bonuses, working, why } = switched(before, at);
  const total = damageIn(working);
  return {
    text: `${before.label}, ${why}: ${total}`,
    topic: 'move',
    detail: { ...roll, damage: { ...before, bonuses, working, total } },
  };
}
