import { type Bytes, withTimeout } from '../../../store';
import type { Connection } from './connection';
import { createSealer, joinBytes } from './seal';

// A code can be photographed or forwarded, so its secret seals only this exchange of public keys, and only once.
// The secret that comes of it is known to the two devices alone.

const CURVE = { name: 'ECDH', namedCurve: 'P-256' };
const PUBLIC_KEY_BYTES = 65;
const ANSWER_MS = 10_000;
const NO_ANSWER =
  'The GM’s device did not answer. A relay code works once, and only while it is shown. Ask for a new one.';

async function newKeys(): Promise<{ publicKey: Bytes; secretWith(theirs: Bytes): Promise<Bytes> }> {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(CURVE, false, ['deriveBits']);
  return {
    publicKey: new Uint8Array(await crypto.subtle.exportKey('raw', publicKey)),
    async secretWith(theirs) {
      const other = await crypto.subtle.importKey('raw', theirs, CURVE, false, []);
      const shared = await crypto.subtle.deriveBits({ ...CURVE, public: other }, privateKey, 256);
      return new Uint8Array(await crypto.subtle.digest('SHA-384', shared));
    },
  };
}

export interface Request {
  secret: Bytes;
  /** Tells the guest to go ahead. */
  answer(): Promise<void>;
}

/** On the host: the first request made with a code's secret. After `cancel` there is none. */
export function awaitRequest(
  connection: Connection,
  codeSecret: Bytes,
): { request: Promise<Request>; cancel(): void } {
  const sealer = createSealer(codeSecret, 'host');
  let waiting = true;
  const cancel = (): void => {
    waiting = false;
    connection.unsubscribe(sealer.listensOn);
  };
  const request = new Promise<Request>((resolve) =>
    connection.subscribe(sealer.listensOn, async (sealed) => {
      const theirs = await sealer.open(sealed);
      if (!theirs) return;
      const { publicKey, secretWith } = await newKeys();
      const secret = await secretWith(theirs).catch(() => undefined);
      if (!secret || !waiting) return;
      cancel();
      const answer = await sealer.seal(joinBytes(theirs, publicKey));
      resolve({ secret, answer: () => connection.publish(sealer.sendsOn, answer) });
    }),
  );
  return { request, cancel };
}

/** On a guest: the secret that it now shares with the host. */
export async function requestSecret(connection: Connection, codeSecret: Bytes): Promise<Bytes> {
  const sealer = createSealer(codeSecret, 'guest');
  const { publicKey, secretWith } = await newKeys();
  const secret = new Promise<Bytes>((resolve) =>
    connection.subscribe(sealer.listensOn, async (sealed) => {
      const answer = await sealer.open(sealed);
      // The answer repeats the key that it is for, as two devices may have read one code.
      if (answer && publicKey.every((byte, at) => byte === answer[at]))
        resolve(secretWith(answer.subarray(PUBLIC_KEY_BYTES)));
    }),
  );
  await connection.publish(sealer.sendsOn, await sealer.seal(publicKey));
  return withTimeout(ANSWER_MS, secret, NO_ANSWER).finally(() => connection.unsubscribe(sealer.listensOn));
}
