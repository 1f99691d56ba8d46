import { type Action, refuse } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { Boons } from '../../moves/records';
import { Character } from '../../party/records';

/** Names the player whose device this is. Their villagers and boons take the new name. */
export const nameDeviceOwner: Action<string> = (draft, name) => {
  const player = name.trim() || refuse('A player needs a name.');
  const before = draft.one(DeviceOwner).player;
  draft.set(DeviceOwner, { player });
  if (before) {
    for (const { id } of draft.where(Character, 'player', before)) draft.update(Character, id, { player });
    for (const { id } of draft.where(Boons, 'player', before)) draft.update(Boons, id, { player });
  }
  return { text: `This is ${player}’s device` };
};
