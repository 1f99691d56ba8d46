import { item, type KitPart, partKey } from '../../../content/funnel-world/villagers/kit';
import { OCCUPATION } from '../../../content/funnel-world/villagers/occupations';
import { capitalised, childOf, clamp, type Draft, rowOf, type TableResult, textOf } from '../../../engine';
import { Character, COIN_LIMIT, Item } from '../../party/records';
import type { Gear } from '../../party/rules/gear';
import { VillagerOrigin } from '../records';

/** What one part of an occupation's gear gives, once its dice are rolled. */
interface Grant {
  gear?: Gear;
  coins?: number;
  note?: string;
}

function grantOf(part: KitPart | undefined, result: TableResult | undefined): Grant {
  if (part?.is === 'gear') {
    return { gear: part.rolled ? { ...part.gear, [part.rolled]: result?.total ?? 1 } : part.gear };
  }
  if (!part || !result) return {};
  if (part.is === 'coins') return { coins: result.total };
  if (part.is === 'cantrip') return { note: `Cantrip: ${capitalised(textOf(result))}` };
  const chosen = rowOf(part.table, result)?.effect?.parts[0] ?? item(textOf(result), 0);
  return grantOf(chosen, childOf(result, partKey(0)));
}

export function grantsOf(occupation: TableResult): Grant[] {
  const parts = rowOf(OCCUPATION, occupation)?.effect?.parts ?? [];
  return parts.map((part, index) => grantOf(part, childOf(occupation, partKey(index))));
}

/** Returns the id of the Item that the grant became, or an empty one. */
export function giveGrant(draft: Draft, owner: string, { gear, coins = 0, note }: Grant): string {
  const character = draft.get(Character, owner);
  if (coins) draft.update(Character, owner, { coins: clamp(character.coins + coins, 0, COIN_LIMIT) });
  if (note)
    draft.update(Character, owner, { sharedNotes: [character.sharedNotes, note].filter(Boolean).join('\n') });
  return gear ? draft.add(Item, { ...gear, owner }).id : '';
}

/** Takes back as much of a grant as its owner still has. */
export function takeBackGrant(draft: Draft, owner: string, { coins = 0, note }: Grant, item?: string): void {
  const character = draft.get(Character, owner);
  const without = (notes = ''): string =>
    notes
      .split('\n')
      .filter((text) => text !== note)
      .join('\n');
  draft.update(Character, owner, {
    coins: Math.max(0, character.coins - coins),
    // Older versions wrote it in the GM's notes.
    notes: without(character.notes),
    sharedNotes: without(character.sharedNotes) || undefined,
  });
  if (item && draft.find(Item, item)?.owner === owner) draft.remove(Item, item);
}

export function giveKit(draft: Draft, owner: string, occupation: TableResult): string[] {
  return grantsOf(occupation).map((grant) => giveGrant(draft, owner, grant));
}

/** Takes back the gear of the old occupation, and gives that of the new. */
export function replaceKit(draft: Draft, origin: VillagerOrigin, occupation: TableResult): void {
  const { id, character, items } = origin;
  for (const [index, grant] of grantsOf(origin.occupation).entries())
    takeBackGrant(draft, character, grant, items[index]);
  draft.update(VillagerOrigin, id, { occupation, items: giveKit(draft, character, occupation) });
}
