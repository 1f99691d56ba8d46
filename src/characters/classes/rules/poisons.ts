import { findGearEntry } from '../../../content/dungeon-world/equipment/catalogue';
import { type Draft, type Outcome, refuse } from '../../../engine';
import { Item } from '../../party/records';
import { requireActive } from '../../party/rules/creatures';
import { gearFromEntry } from '../../party/rules/gear';
import { type Chooser, chooserOf, picksInForce } from './picks';

const USES_PER_BATCH = 3;

/** The mastered poison, and for a Brewer or Alchemist any that they have used. */
export function brewablePoisons(chooser: Chooser): string[] {
  const { poison = [], 'poisons-used': used = [] } = picksInForce(chooser);
  const brewsAny = ['dw/thief-brewer', 'dw/thief-alchemist'].some((move) => chooser.moves.includes(move));
  return [...new Set([...poison, ...(brewsAny ? used : [])])];
}

export function brewPoison(draft: Draft, { id, poison }: { id: string; poison: string }): Outcome {
  const { name } = requireActive(draft, id);
  const entry = findGearEntry(poison);
  if (!entry || !brewablePoisons(chooserOf(draft, id)).includes(poison)) refuse(`${name} cannot brew that.`);
  const held = draft
    .where(Item, 'owner', id)
    .find((item) => item.name === entry.name && item.unit === 'uses');
  if (held) draft.update(Item, held.id, { uses: held.uses + USES_PER_BATCH, quantity: held.quantity || 1 });
  else draft.add(Item, { owner: id, ...gearFromEntry(entry), unit: 'uses', uses: USES_PER_BATCH });
  return { text: `${name} brewed ${USES_PER_BATCH} uses of ${poison}` };
}
