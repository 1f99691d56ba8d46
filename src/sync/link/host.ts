import { refuse, same } from '../../engine';
import { records } from '../../store';
import { refuseUnlessGms } from '../exchange/rules/players';
import { appReplica } from './app-replica';
import type { Channel } from './channel';
import { DEVICE_LIMIT, type LinkedDevice, type LinkStatus, linkedDevices } from './devices';
import { HostSession } from './host-session';
import { startListeners } from './listeners';
import type { Endpoint } from './side-messages';

const sessions = new Map<string, HostSession>();

/** Links a guest to the open campaign. It takes the place of the device with its id, or of a lost one in its role. */
export function admit(guest: Endpoint, channel: Channel): void {
  const { id, role } = guest;
  refuseUnlessGms(records);
  const devices = linkedDevices.peek();
  const replaced =
    devices.find((one) => one.id === id) ??
    devices.find((one) => one.state === 'lost' && same(one.role, role));
  if (!replaced && devices.length >= DEVICE_LIMIT)
    refuse(`At most ${DEVICE_LIMIT} devices can be linked. Remove one first.`);
  if (replaced) removeDevice(replaced.id, 'Another link has taken the place of this one.');

  const report = (status: LinkStatus): void => {
    const device: LinkedDevice = { id, role, ...status };
    const listed = linkedDevices.peek();
    const shown = listed.find((one) => one.id === id);
    if (sessions.get(id) !== session || same(shown, device)) return;
    linkedDevices.value = shown ? listed.map((one) => (one === shown ? device : one)) : [...listed, device];
  };
  const session = new HostSession(appReplica, channel, { id, role }, report);
  sessions.set(id, session);
  session.start(startListeners());
}

export function removeDevice(id: string, why = 'The GM has removed this device from the link.'): void {
  const session = sessions.get(id);
  sessions.delete(id);
  session?.end(why);
  linkedDevices.value = linkedDevices.peek().filter((device) => device.id !== id);
}
