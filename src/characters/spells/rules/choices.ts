import { CASTING } from '../../../content/dungeon-world/spells/casting';
import type { Spell } from '../../../content/dungeon-world/spells/spell';
import { SPELLS } from '../../../content/dungeon-world/spells/spells';
import { type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { findMove } from '../../compendium/rules/character-moves';
import { requireActive } from '../../party/rules/creatures';
import { ChosenSpell } from '../records';
import { type Caster, castersOf } from './casters';
import { BORROWING_MOVES, chosenFor, knownSpells, SPELLBOOK, spellbookLevels } from './known';
import { dropUnpreparable } from './prepare';

/** The spells that one move has a character choose. */
export interface SpellChoice {
  move: string;
  name: string;
  chosen: Spell[];
  /** How many more are to be chosen. */
  owed: number;
  /** What the next may be. */
  offered: Spell[];
}

/** Whether each spell can have come from a different level gained. */
function fitsSpellbook(spells: readonly Spell[], level: number): boolean {
  const limits = spellbookLevels(level).reverse();
  return spells
    .map((spell) => spell.level)
    .sort((a, b) => b - a)
    .every((one, at) => one <= (limits[at] ?? 0));
}

function offeredFor(records: Records, caster: Caster, move: string): Spell[] {
  const known = knownSpells(records, caster);
  const { loweringMoves } = CASTING[caster.class];
  if (loweringMoves.includes(move)) {
    const unknown = SPELLS.filter(
      (spell) => spell.class === caster.class && !known.some((one) => one.spell === spell),
    );
    const lowered = loweringMoves.flatMap((one) => chosenFor(records, caster, one));
    return [...known.filter(({ free }) => !free).map(({ spell }) => spell), ...unknown].filter(
      (spell) => !lowered.includes(spell),
    );
  }
  const unknown = SPELLS.filter((spell) => !known.some((one) => one.spell === spell));
  if (move === SPELLBOOK) {
    const book = chosenFor(records, caster, move);
    return unknown.filter(
      (spell) => spell.class === 'wizard' && fitsSpellbook([...book, spell], caster.level),
    );
  }
  return move === 'dw/wizard-expanded-spellbook'
    ? unknown
    : unknown.filter((spell) => spell.class !== caster.class);
}

function choicesFor(records: Records, caster: Caster): SpellChoice[] {
  const moves = [
    ...(caster.class === 'wizard' ? [SPELLBOOK] : []),
    ...BORROWING_MOVES[caster.class],
    ...CASTING[caster.class].loweringMoves,
  ];
  return moves
    .filter((move) => caster.moves.has(move))
    .map((move) => {
      const chosen = chosenFor(records, caster, move);
      const owed = (move === SPELLBOOK ? spellbookLevels(caster.level).length : 1) - chosen.length;
      return {
        move,
        name: findMove(move)?.name ?? move,
        chosen,
        owed,
        offered: owed > 0 ? offeredFor(records, caster, move) : [],
      };
    });
}

/** With `nextLevel`, as they will stand after a Level Up. */
export function spellChoices(records: Records, id: string, nextLevel = false): SpellChoice[] {
  return castersOf(records, id).flatMap((caster) =>
    choicesFor(records, { ...caster, level: caster.level + Number(nextLevel) }),
  );
}

export function owedChoices(records: Records, id: string): SpellChoice[] {
  return spellChoices(records, id).filter(({ owed }) => owed > 0);
}

interface ChoiceInput {
  id: string;
  move: string;
  spell: string;
}

export function chooseSpell(
  draft: Draft,
  { id, move, spell, nextLevel }: ChoiceInput & { nextLevel?: boolean },
): Outcome {
  const { name } = requireActive(draft, id);
  const choice = spellChoices(draft, id, nextLevel).find((one) => one.move === move);
  if (!choice?.owed) refuse(`${name} has no spell to choose for that move.`);
  const chosen =
    choice.offered.find((one) => one.id === spell) ?? refuse(`${choice.name} does not offer that spell.`);
  draft.add(ChosenSpell, { character: id, move, spell });
  return { text: `${name} chose ${chosen.name} (${choice.name})` };
}

export function unchooseSpell(draft: Draft, { id, move, spell }: ChoiceInput): Outcome {
  const { name } = requireActive(draft, id);
  const record =
    draft.where(ChosenSpell, 'character', id).find((one) => one.move === move && one.spell === spell) ??
    refuse(`${name} has not chosen that spell.`);
  draft.remove(ChosenSpell, record.id);
  for (const caster of castersOf(draft, id)) dropUnpreparable(draft, caster);
  return { text: `${name} took back ${SPELLS.find((one) => one.id === spell)?.name ?? 'a spell'}` };
}
