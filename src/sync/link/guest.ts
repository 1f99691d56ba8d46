import { same } from '../../engine';
import { appReplica } from './app-replica';
import type { Channel } from './channel';
import { hostLink } from './devices';
import { GuestSession } from './guest-session';
import { startListeners } from './listeners';

let current: GuestSession | undefined;

/** Links this device to a host, in place of any link that it had. The host says what it is paired as. */
export function join(channel: Channel): void {
  leave();
  const session: GuestSession = new GuestSession(appReplica, channel, (status) => {
    if (session === current && !same(status, hostLink.peek())) hostLink.value = status;
  });
  current = session;
  session.start(startListeners());
}

export function leave(): void {
  const session = current;
  current = undefined;
  session?.end('This device has left the link.');
  hostLink.value = undefined;
}
