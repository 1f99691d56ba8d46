import { GEMS, TREASURE, type Valuable } from '../../../content/perilous-wilds/treasure/tables';
import { NAME_LIMIT } from '../../../engine/fields';
import { promptOf } from '../../../engine/tables/prompt';
import { childOf, type ResultPath, rowOf, type TableResult } from '../../../engine/tables/result';
import { capitalised, counted } from '../../../engine/words';
import type { Gear } from '../../party/rules/gear';
import type { Hoard } from '../records';

/** One part of a treasure, and what there is to carry. */
export interface Find {
  path: ResultPath;
  line: TableResult;
  text: string;
  coins: number;
  rations: number;
  gear: Gear[];
}

/** The number that a line's words start with, rolled or typed. */
function amountOf(line: TableResult | undefined): number {
  return Number(/\d+/.exec(line?.text.replaceAll(',', '') ?? '')?.[0] ?? 0);
}

/** The line with each rolled coin value cut to its share of a split hoard. A typed one stands. */
function shareOf(line: TableResult, split: number): TableResult {
  if (line.total === undefined) return line;
  if (line.key !== 'coins' && line.key !== 'worth') {
    return { ...line, children: line.children.map((child) => shareOf(child, split)) };
  }
  return { ...line, text: counted(Math.max(1, Math.round(line.total / split)), 'coin') };
}

export function linesOf({ lines, split }: Hoard): TableResult[] {
  return lines.map((line) => shareOf(line, split));
}

function gearOf(name: string, weight = 0, tags: string[] = []): Gear {
  const cut = (text: string): string => text.slice(0, NAME_LIMIT);
  return {
    name: cut(capitalised(name)),
    quantity: 1,
    tags: tags.map(cut),
    weight,
    weighedEach: true,
    uses: 0,
  };
}

function valuableIn(line: TableResult, { name, weight, magical }: Valuable): Gear {
  const [item, worth, power] = ['item', 'worth', 'power'].map((key) => childOf(line, key));
  return gearOf(item ? promptOf(item) : name, weight, [
    ...(worth ? [`worth ${worth.text}`] : []),
    ...(magical ? ['magical'] : []),
    ...(power ? [promptOf(power).toLowerCase()] : []),
  ]);
}

/** What the GM typed over a whole find is coins if it says only that, and otherwise a thing. */
function typedLoot(line: TableResult): Partial<Find> {
  return /^[\d,]+( coins?)?$/i.test(line.text) ? { coins: amountOf(line) } : { gear: [gearOf(line.text)] };
}

function findsAt(line: TableResult, path: ResultPath): Find[] {
  const again = childOf(line, 'again');
  const rest = again ? findsAt(again, [...path, line.children.indexOf(again)]) : [];
  if (again && line.text === '{again}') return rest;
  const text = promptOf(again ? { ...line, text: line.text.replace('. {again}', ''), children: [] } : line);
  const find: Find = { path, line, text, coins: 0, rations: 0, gear: [] };
  const { link, title, total } = line;
  if (!('table' in link)) return [{ ...find, text: `${title}: ${text}`, rations: amountOf(line) }];
  if (total === undefined) return [{ ...find, ...typedLoot(line) }];
  // What a monster's nature adds has a title of its own.
  if (link.title) {
    const named = `${title}: ${text.charAt(0).toLowerCase()}${text.slice(1)}`;
    return [{ ...find, text: named, gear: [gearOf(named)] }];
  }
  const valuable = rowOf(TREASURE, line)?.effect;
  const gems = childOf(line, 'gems');
  if (valuable) find.gear.push(valuableIn(line, valuable));
  if (gems) find.gear.push(valuableIn(gems, rowOf(GEMS, gems)?.effect ?? { name: gems.text, weight: 0 }));
  return [{ ...find, coins: amountOf(childOf(line, 'coins')) }, ...rest];
}

export function findsIn(hoard: Hoard): Find[] {
  return linesOf(hoard).flatMap((line, index) => findsAt(line, [index]));
}
