import type { Channel } from './channel';
import { hostLink } from './devices';

let current: Channel | undefined;

/** Links this device to a host, in place of any link that it had. The host says what it is paired as. */
export function join(channel: Channel): void {
  leave();
  current = channel;
  hostLink.value = { state: 'catching-up', ended: false };
}

export function leave(): void {
  current?.close();
  current = undefined;
  hostLink.value = undefined;
}
