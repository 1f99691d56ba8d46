import { refuse } from '../../engine';
import type { Channel } from './channel';
import { DEVICE_LIMIT, linkedDevices } from './devices';
import type { Party } from './side-messages';

const channels = new Map<string, Channel>();

/** Links a guest to the open campaign. A known `id` gets the new channel in place of its old one. */
export function admit(guest: Party, channel: Channel): void {
  removeDevice(guest.id);
  if (channels.size >= DEVICE_LIMIT)
    refuse(`At most ${DEVICE_LIMIT} devices can be linked. Remove one first.`);
  channels.set(guest.id, channel);
  linkedDevices.value = [...linkedDevices.peek(), { ...guest, state: 'catching-up', ended: false }];
}

export function removeDevice(id: string): void {
  channels.get(id)?.close();
  channels.delete(id);
  linkedDevices.value = linkedDevices.peek().filter((device) => device.id !== id);
}
