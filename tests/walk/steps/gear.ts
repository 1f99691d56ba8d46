import { offersOfItem } from '../../../src/characters/gear/rules/using';
import { gearFromEntry } from '../../../src/characters/party/rules/gear';
import { CATALOGUE, entryOf } from '../../../src/content/dungeon-world/equipment/catalogue';
import type { Steps } from '../walker';

const USABLE = CATALOGUE.filter(({ effects }) => effects);
const someone = (w) => w.id('character', { death: undefined });

export const steps: Steps = {
  party: {
    addStash: (w) => w.name(),
    gainGear: (w) => ({ owner: someone(w), gear: gearFromEntry(w.any(USABLE)) }),
    spendUses: (w) => ({ id: w.id('item') }),
    setWorn: (w) => ({ id: w.id('item'), worn: w.yes() }),
  },
  gear: {
    buy: (w) => ({
      buyer: someone(w),
      name: w.any(CATALOGUE).name,
      price: w.any([0, 0, 3]),
      quantity: w.int(1, 2),
      pooled: w.yes(),
    }),
    applyItem(w) {
      const item = w.one('item', (one) => entryOf(one)?.effects);
      const { key, label, target, question } = w.any(offersOfItem(w.records, item));
      return { id: item.id, choice: { key, label, target: question ? w.any(question.options)[0] : target } };
    },
  },
  downtime: {
    bolster: (w) => ({ id: someone(w), time: w.any(['A week or two', 'A month or more']) }),
    carouse: (w) => ({ id: w.id('character', ({ coins }) => coins >= 100), pooled: w.yes() }),
    recover: (w) => ({ party: w.party, days: w.int(1, 7), healer: w.yes() }),
  },
  camp: {
    campHere: (w) => ({ party: w.party, fed: w.yes(0.2) }),
  },
};
