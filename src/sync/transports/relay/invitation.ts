import * as v from 'valibot';
import type { Bytes } from '../../../store';
import { refuseDamagedCode } from '../link-code';
import { type Broker, brokerSchema, checkedBroker } from './broker';
import { joinBytes, SECRET_BYTES } from './seal';

/** What a relay code holds. */
export interface Invitation {
  secret: Bytes;
  broker: Broker;
}

export function writeInvitation({ secret, broker }: Invitation): Bytes {
  return joinBytes(secret, new TextEncoder().encode(JSON.stringify(broker)));
}

function brokerIn(bytes: Uint8Array): Broker {
  try {
    return v.parse(brokerSchema, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    refuseDamagedCode();
  }
}

/** A code's broker must pass the same checks as one that is typed. */
export function readInvitation(bytes: Uint8Array): Invitation {
  return {
    secret: bytes.slice(0, SECRET_BYTES),
    broker: checkedBroker(brokerIn(bytes.subarray(SECRET_BYTES))),
  };
}
