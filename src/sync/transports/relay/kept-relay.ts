import { signal } from '@preact/signals';
import * as v from 'valibot';
import { fromBase64, readLocal, writeLocal } from '../../../store';
import { roleSchema } from '../../link/devices';
import { brokerSchema } from './broker';
import { createSealer, type Sealer, type Side } from './seal';

// All of this is the device's own. None of it is a record, so no backup, parcel or export can hold it.

const pairingSchema = v.object({
  id: v.string(),
  secret: v.pipe(v.string(), v.base64()),
  /** On the host: what the guest is paired as, and to which campaign. */
  guest: v.optional(v.object({ role: roleSchema, campaign: v.string() })),
});
export type Pairing = v.InferOutput<typeof pairingSchema>;

const relaySchema = v.object({
  side: v.picklist(['host', 'guest']),
  broker: brokerSchema,
  pairings: v.array(pairingSchema),
});
export type KeptRelay = v.InferOutput<typeof relaySchema>;

const orderKey = (id: string): string => `relay-order:${id}`;

function storedRelay(): KeptRelay | undefined {
  const stored = readLocal<unknown>('relay', undefined);
  return v.is(relaySchema, stored) ? stored : undefined;
}

/** The relay, while it is on. */
export const keptRelay = signal(storedRelay());

/** Another tab may have changed it. */
export function readKeptRelay(): KeptRelay | undefined {
  keptRelay.value = storedRelay();
  return keptRelay.peek();
}

/** Whatever pairings it leaves out are forgotten. */
export function keepRelay(next: KeptRelay | undefined): void {
  for (const { id } of storedRelay()?.pairings ?? [])
    if (!next?.pairings.some((pairing) => pairing.id === id)) writeLocal(orderKey(id), undefined);
  writeLocal('relay', next);
  keptRelay.value = next;
}

export function sealerFor({ id, secret }: Pairing, side: Side): Sealer {
  return createSealer(
    fromBase64(secret),
    side,
    readLocal(orderKey(id), { sent: 0, received: 0 }),
    (order) => {
      if (keptRelay.peek()?.pairings.some((pairing) => pairing.id === id)) writeLocal(orderKey(id), order);
    },
  );
}
