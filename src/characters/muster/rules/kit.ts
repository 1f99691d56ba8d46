import { type Part, partKey, thing } from '../../../content/funnel-world/villagers/kit';
import { OCCUPATION } from '../../../content/funnel-world/villagers/occupations';
import type { Draft } from '../../../engine/draft';
import { clamp } from '../../../engine/numbers';
import { childOf, rowOf, type TableResult, textOf } from '../../../engine/tables/result';
import { capitalised } from '../../../engine/words';
import { Character, COIN_LIMIT, Item } from '../../party/records';
import type { Gear } from '../../party/rules/gear';

/** What one part of an occupation's gear comes to, once its dice are rolled. */
interface Grant {
  gear?: Gear;
  coins?: number;
  note?: string;
}

function grantOf(part: Part | undefined, line: TableResult | undefined): Grant {
  if (part?.is === 'gear') {
    return { gear: part.rolled ? { ...part.gear, [part.rolled]: line?.total ?? 1 } : part.gear };
  }
  if (!part || !line) return {};
  if (part.is === 'coins') return { coins: line.total };
  if (part.is === 'cantrip') return { note: `Cantrip: ${capitalised(textOf(line))}` };
  const chosen = rowOf(part.table, line)?.effect?.parts[0] ?? thing(textOf(line), 0);
  return grantOf(chosen, childOf(line, partKey(0)));
}

export function grantsOf(occupation: TableResult): Grant[] {
  const parts = rowOf(OCCUPATION, occupation)?.effect?.parts ?? [];
  return parts.map((part, index) => grantOf(part, childOf(occupation, partKey(index))));
}

/** Returns the id of the Item that the grant became, or an empty one. */
export function give(draft: Draft, owner: string, { gear, coins = 0, note }: Grant): string {
  const had = draft.get(Character, owner);
  if (coins) draft.update(Character, owner, { coins: clamp(had.coins + coins, 0, COIN_LIMIT) });
  if (note) draft.update(Character, owner, { notes: [had.notes, note].filter(Boolean).join('\n') });
  return gear ? draft.add(Item, { ...gear, owner }).id : '';
}

/** Takes back as much of a grant as its owner still has. */
export function takeBack(draft: Draft, owner: string, { coins = 0, note }: Grant, item?: string): void {
  const had = draft.get(Character, owner);
  const notes = had.notes.split('\n').filter((line) => line !== note);
  draft.update(Character, owner, { coins: Math.max(0, had.coins - coins), notes: notes.join('\n') });
  if (item && draft.find(Item, item)?.owner === owner) draft.remove(Item, item);
}

export function giveKit(draft: Draft, owner: string, occupation: TableResult): string[] {
  return grantsOf(occupation).map((grant) => give(draft, owner, grant));
}

export function takeBackKit(
  draft: Draft,
  owner: string,
  occupation: TableResult,
  items: readonly string[],
): void {
  for (const [index, grant] of grantsOf(occupation).entries()) takeBack(draft, owner, grant, items[index]);
}
