import { signal } from '@preact/signals';
import * as v from 'valibot';
import { field } from '../../engine';

export const DEVICE_LIMIT = 8;

/** What the GM paired a device as. `gm` is the GM's second device. */
export const roleSchema = v.variant('type', [
  v.object({ type: v.literal('player'), player: v.pipe(field.name, v.minLength(1)) }),
  v.object({ type: v.literal('gm') }),
  v.object({ type: v.literal('display') }),
]);
export type Role = v.InferOutput<typeof roleSchema>;

export type LinkState = 'catching-up' | 'linked' | 'lost';

export interface LinkStatus {
  state: LinkState;
  /** Its channel is closed, so only a new one brings it back. */
  ended: boolean;
  /** The last refusal by either side, or why it ended, in words to show. */
  problem?: string;
}

export interface LinkedDevice extends LinkStatus {
  /** The transport's name for the pairing. */
  id: string;
  role: Role;
}

/** On the host, which is the GM's device that paired them: the devices that are linked, or were. */
export const linkedDevices = signal<readonly LinkedDevice[]>([]);

/** On a guest: its link to the host. The role is known once the host has answered. */
export const hostLink = signal<(LinkStatus & { role?: Role }) | undefined>(undefined);
