import { flickerLights } from '../../../characters';
import type { Action, Draft, Records } from '../../../engine';
import { majorCard, refuse, type Suit, toggled } from '../../../engine';
import { drawMajor } from '../../../tools';
import { Dungeon } from '../records';
import { Meatgrinder } from '../records/crawl';
import { realmOf } from './rooms';
import { addFinds, readDiscard } from './stock';

export const LAST_TORCH = 5;
const ELEMENTS: Record<Suit, string> = { Swords: 'Air', Pentacles: 'Earth', Cups: 'Water', Wands: 'Fire' };

/** The cards that count, for each reason to draw. */
const COUNTING_CARDS = { watch: [1, 21], noise: [16, 20], care: [1, LAST_TORCH] } as const;
export type DrawReason = keyof typeof COUNTING_CARDS;

export function meatgrinderOf(records: Records, dungeon: string): Meatgrinder | undefined {
  return records.where(Meatgrinder, 'dungeon', dungeon)[0];
}

function ensureMeatgrinder(draft: Draft, dungeon: string): Meatgrinder {
  return meatgrinderOf(draft, dungeon) ?? draft.add(Meatgrinder, { dungeon, used: [] });
}

/** A draw belongs to the room that it was made in, so it ends when the party moves. */
export function clearLastDraw(draft: Draft, dungeon: string): void {
  const meatgrinder = meatgrinderOf(draft, dungeon);
  if (meatgrinder?.last) draft.update(Meatgrinder, meatgrinder.id, { last: undefined });
}

export const drawMeatgrinder: Action<{ dungeon: string; reason: DrawReason }> = (draft, input, chance) => {
  const dungeon = draft.get(Dungeon, input.dungeon);
  const { id, used } = ensureMeatgrinder(draft, dungeon.id);
  const { value: card, numeral } = drawMajor(draft, chance, 'Meatgrinder');
  const event = realmOf(draft, dungeon).events[card - 1] ?? refuse(`This realm has no event ${numeral}.`);
  const [low, high] = COUNTING_CARDS[input.reason];
  const counts = card >= low && card <= high;
  if (!counts || used.includes(card)) {
    const quiet = counts
      ? 'This entry is marked off.'
      : `Only ${majorCard(low).numeral} to ${majorCard(high).numeral} count for ${input.reason}.`;
    draft.update(Meatgrinder, id, { last: { card, quiet, finds: [] } });
    return { text: `Meatgrinder ${numeral}: a quiet watch` };
  }
  const torches = card <= LAST_TORCH;
  const element =
    event.effect === 'element' ? `${ELEMENTS[readDiscard(draft, chance, 'Element').suit]}.` : undefined;
  const result = [element, ...(torches ? flickerLights(draft) : [])].filter(Boolean).join(' ') || undefined;
  const finds = addFinds(draft, event, { dungeon: dungeon.id, room: dungeon.party }, chance).map(
    (find) => find.id,
  );
  draft.update(Meatgrinder, id, {
    used: torches ? used : [...used, card],
    last: { card, finds, ...(result && { result }) },
  });
  return { text: `Meatgrinder ${numeral}: ${event.name}${result ? `. ${result}` : ''}` };
};

export const markEntry: Action<{ dungeon: string; card: number; used: boolean }> = (draft, input) => {
  if (input.card <= LAST_TORCH) refuse('Torch entries are never marked off.');
  const { id, used } = ensureMeatgrinder(draft, input.dungeon);
  draft.update(Meatgrinder, id, { used: toggled(used, input.card, input.used) });
  return { text: `${input.used ? 'Marked off' : 'Restocked'} ${majorCard(input.card).numeral}` };
};

export const restock: Action<string> = (draft, dungeon) => {
  draft.update(Meatgrinder, ensureMeatgrinder(draft, dungeon).id, { used: [] });
  return { text: 'Restocked the Meatgrinder' };
};
