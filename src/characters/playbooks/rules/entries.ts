import { BAND_ORDER, BANDS, type Move, type Records, range } from '../../../engine';
import { classOf } from '../../advancement/rules/advance';
import { Bond } from '../../bonds/records';
import { bondText } from '../../bonds/rules/bonds';
import { choiceGroupsFor, choicesText, chooserOf } from '../../classes/rules/picks';
import { FurtherMove, LearnedMove } from '../../compendium/records';
import { characterMoves } from '../../compendium/rules/character-moves';
import { type Character, Item } from '../../party/records';
import { gearDetails, gearName } from '../../party/rules/gear';
import { printedSpells } from '../../spells/rules/printed';

/** One paragraph of a character's pages. */
export interface PrintedEntry {
  heading: string;
  name: string;
  text: string;
}

// Measured on the printed page, with room to spare for the ends of lines.
const LINE_LENGTH = 62;
/** These take up to twice the room of a small Latin letter. */
const WIDE_LETTERS = /[\p{Lu}mw@%\p{Extended_Pictographic}\u2e80-\ud7ff]/gu;
const PAGE_LINES = 132;
const PLAYBOOK_LINES = 36;
const HEADING_LINES = 2;
/** A longer text is cut into several entries, so that any entry fits a page. */
const ENTRY_LENGTH = 2000;

function moveWording({ text, roll, outcomes, options = [] }: Move): string {
  const bands = BAND_ORDER.flatMap((band) => {
    const outcome = outcomes?.[band];
    return outcome
      ? `${BANDS[band].range}: ${outcome.text}${outcome.pick ? ` Pick ${outcome.pick}.` : ''}`
      : [];
  });
  const rolled = roll?.length ? [`Roll +${roll.join(' or ').toUpperCase()}.`] : [];
  return [text, ...rolled, ...bands, ...options.map((option) => `• ${option}`)].join(' ');
}

function under(heading: string, entries: readonly (readonly [name: string, text: string])[]): PrintedEntry[] {
  return entries.flatMap(([name, text]) =>
    range(0, Math.floor(Math.max(0, text.length - 1) / ENTRY_LENGTH)).map((part) => ({
      heading,
      name: part === 0 ? name : '',
      text: text.slice(part * ENTRY_LENGTH, (part + 1) * ENTRY_LENGTH),
    })),
  );
}

export function printedEntries(records: Records, { id }: Character): PrintedEntry[] {
  const chosenClass = classOf(records, id);
  const chooser = chooserOf(records, id);
  const learned = records.where(LearnedMove, 'character', id);
  const notesOn = (move: Move): string[] =>
    learned.flatMap((one) => (one.move === move.id && one.note ? `(${one.note})` : []));
  const gear = records.where(Item, 'owner', id).filter(({ quantity }) => quantity > 0);
  return [
    ...under('Alignment', chosenClass ? [[chosenClass.alignment, chosenClass.creed]] : []),
    ...under(
      'Bonds',
      records.where(Bond, 'character', id).map((bond) => ['', bondText(bond)]),
    ),
    ...under(
      'Gear',
      gear.map((item) => [gearName(item), gearDetails(item)]),
    ),
    ...under(
      'Class choices',
      choiceGroupsFor(chooser).map((group) => [group.title, choicesText(chooser, group)]),
    ),
    ...under(
      'Moves',
      characterMoves(records, id).map((move) => [move.name, [moveWording(move), ...notesOn(move)].join(' ')]),
    ),
    ...under(
      'Moves',
      records.where(FurtherMove, 'character', id).map(({ name, text }) => [name, text]),
    ),
    ...printedSpells(records, id).flatMap(({ heading, spells }) =>
      under(
        heading,
        spells.map(({ name, detail, text, prepared }) => [
          `${prepared ? '[×]' : '[  ]'} ${name}`,
          `${detail}. ${text}`,
        ]),
      ),
    ),
  ];
}

const printedWidth = (text: string): number => text.replace(WIDE_LETTERS, '..').length;

/** The first page also holds the playbook. */
export function paginate(entries: readonly PrintedEntry[]): PrintedEntry[][] {
  const pages: PrintedEntry[][] = [[]];
  let used = PLAYBOOK_LINES;
  for (const [place, entry] of entries.entries()) {
    const heading = entry.heading === entries[place - 1]?.heading ? 0 : HEADING_LINES;
    const lines = Math.ceil(printedWidth(`${entry.name}. ${entry.text}`) / LINE_LENGTH) + 0.25 + heading;
    if (used + lines > PAGE_LINES) {
      pages.push([]);
      used = 2 * HEADING_LINES;
    }
    pages.at(-1)?.push(entry);
    used += lines;
  }
  return pages;
}
