import { entryOf } from '../../../content/dungeon-world/equipment/catalogue';
import { type NamedModifier, namedModifiers, type Records } from '../../../engine';
import { playbookOf } from '../../compendium/rules/character-moves';
import type { ModifierSource } from '../../moves/rules/modifier-sources';
import { Item } from '../../party/records';
import type { Creature } from '../../party/rules/creatures';
import { usesLeft } from '../../party/rules/gear';
import { spendUses } from '../../party/rules/inventory';
import { livingCharactersIn } from '../../party/rules/parties';

function usableItems(records: Records, owner: string): Item[] {
  return records.where(Item, 'owner', owner).filter((item) => !item.stowed && usesLeft(item) > 0);
}

function ownModifiers(records: Records, id: string): NamedModifier[] {
  return usableItems(records, id).flatMap((item) => {
    const { modifiers, onlyFor } = entryOf(item) ?? {};
    const barred = onlyFor && playbookOf(records, id) !== onlyFor;
    return barred ? [] : namedModifiers({ name: item.name, modifiers });
  });
}

function fromEmployers(records: Records, { type, party }: Creature): NamedModifier[] {
  if (type !== 'follower') return [];
  return livingCharactersIn(records, party)
    .flatMap(({ id }) => usableItems(records, id))
    .flatMap((item) => namedModifiers({ name: item.name, modifiers: entryOf(item)?.followerModifiers }));
}

/** What listed items do beyond their tags. One that runs out is spent by the roll that it helps. */
export const source: ModifierSource = {
  modifiers: (records, creature) => [
    ...ownModifiers(records, creature.id),
    ...fromEmployers(records, creature),
  ],
  spend(draft, { id }, _query, used) {
    for (const name of new Set(used)) {
      const item = usableItems(draft, id).find((one) => one.name === name);
      const entry = item && entryOf(item);
      if (item && entry?.modifiers && entry.spends) spendUses(draft, { id: item.id, by: entry.spends });
    }
  },
};
