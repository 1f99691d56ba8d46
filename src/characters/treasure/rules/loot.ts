import { findGearEntry } from '../../../content/dungeon-world/equipment/catalogue';
import { GEMS, TREASURE, type Valuable } from '../../../content/perilous-wilds/treasure/tables';
import type { ResultPath, TableResult } from '../../../engine';
import {
  capitalised,
  childOf,
  counted,
  firstNumberIn,
  NAME_LIMIT,
  promptOf,
  rowOf,
  ungrouped,
} from '../../../engine';
import { type Gear, gearFromEntry, plainGear } from '../../party/rules/gear';
import type { Hoard } from '../records';

/** One part of a treasure, and what there is to carry. */
export interface Find {
  path: ResultPath;
  result: TableResult;
  text: string;
  coins: number;
  rations: number;
  gear: Gear[];
}

/** The number that a result's text starts with, rolled or typed. */
function amountOf(result: TableResult | undefined): number {
  return firstNumberIn(result?.text ?? '');
}

/** The result with each rolled coin value cut to its share of a split hoard. A typed value is not cut. */
function shareOf(result: TableResult, split: number): TableResult {
  if (result.total === undefined) return result;
  if (result.key !== 'coins' && result.key !== 'worth') {
    return { ...result, children: result.children.map((child) => shareOf(child, split)) };
  }
  return { ...result, text: counted(Math.max(1, Math.round(result.total / split)), 'coin') };
}

export function resultsOf({ lines, split }: Hoard): TableResult[] {
  return lines.map((result) => shareOf(result, split));
}

function gearOf(name: string, weight = 0, tags: string[] = []): Gear {
  const cut = (text: string): string => text.slice(0, NAME_LIMIT);
  return plainGear(cut(capitalised(name)), weight, tags.map(cut));
}

function valuableIn(result: TableResult, { name, weight, magical }: Valuable): Gear {
  const [item, worth, power] = ['item', 'worth', 'power'].map((key) => childOf(result, key));
  return gearOf(item ? promptOf(item) : name, weight, [
    ...(worth ? [`worth ${worth.text}`] : []),
    ...(magical ? ['magical'] : []),
    ...(power ? [promptOf(power).toLowerCase()] : []),
  ]);
}

/** What the GM typed over a whole find is coins if it says only that, and otherwise an item: the catalogue’s, if it names one. */
function typedLoot(result: TableResult): Partial<Find> {
  const entry = findGearEntry(result.text);
  return /^\d+\s*(coins?|gold|gp)?\.?$/i.test(ungrouped(result.text.trim()))
    ? { coins: amountOf(result) }
    : { gear: [entry && !entry.gives ? gearFromEntry(entry) : gearOf(result.text)] };
}

function findsAt(result: TableResult, path: ResultPath): Find[] {
  const again = childOf(result, 'again');
  const rest = again ? findsAt(again, [...path, result.children.indexOf(again)]) : [];
  if (again && result.text === '{again}') return rest;
  const text = promptOf(
    again ? { ...result, text: result.text.replace('. {again}', ''), children: [] } : result,
  );
  const find: Find = { path, result, text, coins: 0, rations: 0, gear: [] };
  const { link, title, total } = result;
  if (!('table' in link)) return [{ ...find, text: `${title}: ${text}`, rations: amountOf(result) }];
  if (total === undefined) return [{ ...find, ...typedLoot(result) }];
  // A find that comes from a monster's trait has a title of its own.
  if (link.title) {
    const titled = `${title}: ${text.charAt(0).toLowerCase()}${text.slice(1)}`;
    return [{ ...find, text: titled, gear: [gearOf(titled)] }];
  }
  const valuable = rowOf(TREASURE, result)?.effect;
  const gems = childOf(result, 'gems');
  if (valuable) find.gear.push(valuableIn(result, valuable));
  if (gems) find.gear.push(valuableIn(gems, rowOf(GEMS, gems)?.effect ?? { name: gems.text, weight: 0 }));
  return [{ ...find, coins: amountOf(childOf(result, 'coins')) }, ...rest];
}

export function findsIn(hoard: Hoard): Find[] {
  return resultsOf(hoard).flatMap((result, index) => findsAt(result, [index]));
}
