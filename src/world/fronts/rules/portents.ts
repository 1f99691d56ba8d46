import { gmMovesTable } from '../../../content/dungeon-world/fronts/tables';
import { type Action, type Records, Roller, refuse, registryOf } from '../../../engine';
import { Danger, Front, Portent } from '../records';
import { dangerTypeOf } from './dangers';

/** Whose portents: a danger's or, with no `danger`, those of the front as a whole. */
export type PortentOwner = Pick<Portent, 'front' | 'danger'>;

const sortKey = ({ order, id }: Portent): string => order ?? id;

/** In the order in which they come to pass. */
export function portentsOf(records: Records, { front, danger }: PortentOwner): Portent[] {
  return records
    .where(Portent, 'front', front)
    .filter((portent) => portent.danger === danger)
    .sort((a, b) => Number(sortKey(a) > sortKey(b)) - Number(sortKey(a) < sortKey(b)));
}

export function allPortentsPassed(records: Records, owner: PortentOwner): boolean {
  const portents = portentsOf(records, owner);
  return portents.length > 0 && portents.every(({ passed }) => passed);
}

function ownerName(records: Records, { front, danger }: PortentOwner): string {
  return (danger ? records.get(Danger, danger) : records.get(Front, front)).name;
}

export const addPortent: Action<PortentOwner & { text: string }> = (draft, portent) => {
  draft.add(Portent, { ...portent, passed: false });
  return { text: `A portent of ${ownerName(draft, portent)}: ${portent.text}` };
};

/** One of the danger's GM moves, for the GM to make concrete. */
export const rollPortent: Action<string> = (draft, id, chance) => {
  const danger = draft.get(Danger, id);
  const table = gmMovesTable(dangerTypeOf(danger) ?? refuse('Give the danger a type first.'));
  const { text } = new Roller(registryOf([table]), chance).roll(table.id);
  return addPortent(draft, { front: danger.front, danger: id, text }, chance);
};

export const editPortent: Action<{ id: string; text: string }> = (draft, { id, ...typed }) => {
  const portent = draft.update(Portent, id, { text: typed.text.trim() || refuse('Type the portent first.') });
  return { text: `Changed a portent of ${ownerName(draft, portent)}: ${portent.text}` };
};

export const togglePortent: Action<string> = (draft, id) => {
  const portent = draft.update(Portent, id, { passed: !draft.get(Portent, id).passed });
  const doom = allPortentsPassed(draft, portent)
    ? `. The doom of ${ownerName(draft, portent)} is at hand`
    : '';
  return { text: `${portent.passed ? 'Came to pass' : 'Yet to come'}: ${portent.text}${doom}` };
};

/** The list's own ids, sorted, serve as its keys: they differ, and a new portent still comes last. */
export const movePortent: Action<{ id: string; by: -1 | 1 }> = (draft, { id, by }) => {
  const portent = draft.get(Portent, id);
  const portents = portentsOf(draft, portent);
  const from = portents.findIndex((other) => other.id === id);
  if (!portents[from + by]) refuse(`It comes ${by < 0 ? 'first' : 'last'} already.`);
  const keys = portents.map((other) => other.id).sort();
  portents.splice(from + by, 0, ...portents.splice(from, 1));
  for (const [index, other] of portents.entries())
    if (sortKey(other) !== keys[index]) draft.update(Portent, other.id, { order: keys[index] });
  return { text: `Comes ${by < 0 ? 'sooner' : 'later'}: ${portent.text}` };
};

/** Gives it to another danger of its front or, with no `danger`, to the front as a whole. */
export const assignPortent: Action<{ id: string; danger?: string }> = (draft, { id, danger }) => {
  const { front } = danger ? draft.get(Danger, danger) : draft.get(Portent, id);
  const portent = draft.update(Portent, id, { front, danger });
  return { text: `A portent of ${ownerName(draft, portent)}: ${portent.text}` };
};

export const removePortent: Action<string> = (draft, id) => {
  draft.remove(Portent, id);
  return { text: 'Removed a portent' };
};

export function portentLines(records: Records, owner: PortentOwner): string[] {
  return portentsOf(records, owner).map(({ text, passed }) => (passed ? `${text} (passed)` : text));
}
