import { type Action, capitalised, type Fields, refuse, rollDice, usageAfter } from '../../../engine';
import { UsageDie } from '../records';
import type { ShownRoll } from './tray';

export function sizeName(size: UsageDie['size']): string {
  return size === 0 ? 'used up' : `d${size}`;
}

export const addUsageDie: Action<Fields<UsageDie>> = (draft, { name, size }) => {
  const die = draft.add(UsageDie, { name: name.trim() || 'Usage die', size });
  return { text: `Added ${die.name}, ${sizeName(size)}` };
};

export const changeUsageDie: Action<{ id: string } & Partial<Fields<UsageDie>>> = (
  draft,
  { id, ...patch },
) => {
  const { name, size } = draft.update(UsageDie, id, patch);
  return { text: `${name}: ${sizeName(size)}` };
};

export const removeUsageDie: Action<string> = (draft, id) => {
  const { name } = draft.get(UsageDie, id);
  draft.remove(UsageDie, id);
  return { text: `Removed ${name}` };
};

export const rollUsageDie: Action<string> = (draft, id, chance) => {
  const { name, size } = draft.get(UsageDie, id);
  if (size === 0) return refuse(`${name}: used up. Give it a new size to roll it again.`);
  const roll = rollDice(`1d${size}`, chance, name);
  const after = usageAfter(size, roll.total);
  draft.update(UsageDie, id, { size: after });
  const verdict = after === 0 ? 'used up' : `${after === size ? 'stays at' : 'down to'} d${after}`;
  const detail: ShownRoll = { ...roll, verdict: capitalised(verdict), source: { type: 'usage', id } };
  return { text: `${name}, d${size}: ${roll.total}, ${verdict}`, topic: 'roll', detail };
};
