import type { Bytes } from '../../../store';
import { MESSAGE_BYTES } from '../../link/channel';

const TOPIC_BYTES = 16;
/** What two devices share: the random part of their topics, then an AES-256 key. */
export const SECRET_BYTES = TOPIC_BYTES + 32;

// A sealed message is its number, a random IV, and the ciphertext with its tag.
const NUMBER_BYTES = 8;
const HEADER_BYTES = NUMBER_BYTES + 12;
const TAG_BYTES = 16;

export type Side = 'host' | 'guest';

/** The numbers of the last message sealed and the last one opened. They must outlast a reload. */
export interface Order {
  sent: number;
  received: number;
}

/** One side's means to write to the other and to read from it. Calls of `seal`, or of `open`, finish in order. */
export interface Sealer {
  sendsOn: string;
  listensOn: string;
  seal(plain: Bytes): Promise<Bytes>;
  /** Nothing, unless the other side sealed it, and later than all that was opened before. */
  open(sealed: Bytes): Promise<Bytes | undefined>;
}

export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length));

export function joinBytes(first: ArrayLike<number>, second: ArrayLike<number>): Bytes {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** Runs each task when the one before it has finished. */
function inTurn(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task, task);
    last = result;
    return result;
  };
}

/** The tag covers the direction and the number, so a message can be neither sent back nor renumbered. */
function parameters(header: Bytes, to: Side): AesGcmParams {
  return {
    name: 'AES-GCM',
    iv: header.subarray(NUMBER_BYTES, HEADER_BYTES),
    additionalData: joinBytes(header.subarray(0, NUMBER_BYTES), new TextEncoder().encode(to)),
  };
}

export function createSealer(
  secret: Bytes,
  side: Side,
  order: Order = { sent: 0, received: 0 },
  keep?: (order: Order) => void,
): Sealer {
  const other = side === 'host' ? 'guest' : 'host';
  const topic = Array.from(secret.subarray(0, TOPIC_BYTES), (byte) => byte.toString(16).padStart(2, '0'));
  const key = crypto.subtle.importKey('raw', secret.subarray(TOPIC_BYTES), 'AES-GCM', false, [
    'encrypt',
    'decrypt',
  ]);
  const [sealing, opening] = [inTurn(), inTurn()];
  let { sent, received } = order;
  return {
    sendsOn: `rushlight/${topic.join('')}/${other}`,
    listensOn: `rushlight/${topic.join('')}/${side}`,
    seal: (plain) =>
      sealing(async () => {
        // The clock carries the count past any numbers that a crash kept from the disk.
        sent = Math.max(sent + 1, Date.now());
        keep?.({ sent, received });
        const header = randomBytes(HEADER_BYTES);
        new DataView(header.buffer).setBigUint64(0, BigInt(sent));
        const body = await crypto.subtle.encrypt(parameters(header, other), await key, plain);
        return joinBytes(header, new Uint8Array(body));
      }),
    async open(sealed) {
      const length = sealed.length - HEADER_BYTES - TAG_BYTES;
      if (length < 0 || length > MESSAGE_BYTES) return undefined;
      const number = Number(new DataView(sealed.buffer, sealed.byteOffset).getBigUint64(0));
      return opening(async () => {
        if (number <= received) return undefined;
        const plain = await crypto.subtle
          .decrypt(parameters(sealed, side), await key, sealed.subarray(HEADER_BYTES))
          .catch(() => undefined);
        if (!plain) return undefined;
        received = number;
        keep?.({ sent, received });
        return new Uint8Array(plain);
      });
    },
  };
}
