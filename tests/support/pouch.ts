import type { Action } from '../../src/engine/action';
import * as field from '../../src/engine/fields';
import { defineKind } from '../../src/engine/records';

/** A kind of record for testing the engine and the store apart from any feature. */
export const Pouch = defineKind(
  'pouch',
  { name: field.name, coins: field.count(0, 999) },
  { noun: ['pouch', 'pouches'], limit: 3 },
);

export const addPouch: Action<number, { text: string; id: string }> = (draft, coins) => ({
  text: 'Sewn',
  id: draft.add(Pouch, { name: 'Olo’s', coins }).id,
});

export const pay: Action<number> = (draft, coins) => {
  const [pouch] = draft.all(Pouch);
  draft.update(Pouch, pouch.id, { coins: pouch.coins - coins });
  return { text: `Paid ${coins}` };
};

export const rename: Action<string> = (draft, name) => {
  draft.update(Pouch, draft.all(Pouch)[0].id, { name });
  return { text: `Named ${name}` };
};
