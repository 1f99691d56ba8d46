import { effect, type Signal } from '@preact/signals';
import { localSignal } from '../../../../store';
import { address, go, linkOn } from '../../../../ui';
import { hostLink, linkedDevices } from '../../../link/devices';
import { leave } from '../../../link/guest';
import { removeDevice } from '../../../link/host';
import { endRelay } from '../../relay';

/** Whether this device scanned a GM's code, so that after a reload it is offered the scanner. */
export const joinedAsGuest: Signal<boolean> = localSignal('link-guest', false);

export function beginAsHost(): void {
  joinedAsGuest.value = false;
  linkOn.value = true;
}

/** Leads on from the link's screen, once the host has said what this device is. */
export function beginAsGuest(): void {
  joinedAsGuest.value = true;
  linkOn.value = true;
  let waiting = true;
  const stop = effect(() => {
    const link = hostLink.value;
    if (!waiting || (link && !link.ended && link.state !== 'linked')) return;
    waiting = false;
    queueMicrotask(() => {
      stop();
      if (link?.state === 'linked' && address.peek().pathname === '/link')
        go(link.role?.type === 'display' ? '/display' : '/');
    });
  });
}

export function endLink(): void {
  for (const { id } of linkedDevices.peek()) removeDevice(id, 'The GM has ended the link.');
  leave();
  endRelay();
  joinedAsGuest.value = false;
  linkOn.value = false;
}

/** The link goes off with its last device. A relay stays chosen. */
export function unlink(id: string): void {
  removeDevice(id);
  if (linkedDevices.peek().length === 0) linkOn.value = false;
}
