import type { Action } from '../../../engine';
import { Dungeon } from '../records';

export const switchStyle: Action<string> = (draft, id) => {
  const { name, inked } = draft.update(Dungeon, id, { inked: !draft.get(Dungeon, id).inked });
  return { text: `Drew ${name} ${inked ? 'in ink' : 'as cards'}` };
};
