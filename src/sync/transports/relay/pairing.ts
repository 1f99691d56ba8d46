import { computed, type ReadonlySignal } from '@preact/signals';
import { refuse } from '../../../engine';
import { randomText, store, toBase64 } from '../../../store';
import type { Role } from '../../link/devices';
import { writeCode } from '../link-code';
import { type Broker, checkedBroker, hostOf } from './broker';
import { awaitRequest, requestSecret } from './handshake';
import { readInvitation, writeInvitation } from './invitation';
import { keptRelay } from './kept-relay';
import { addPairing, connectionHere, reach, replaceRelay } from './running';
import { randomBytes, SECRET_BYTES } from './seal';

/** The GM has turned the relay on, so new devices are invited through it. */
export const relayChosen: ReadonlySignal<boolean> = computed(() => keptRelay.value?.side === 'host');

function refuseInsecurePage(): void {
  if (!isSecureContext)
    refuse('The relay cannot seal messages on a plain http:// page. Open the app by https://.');
}

/** The broker is kept only once it has answered. */
export async function turnRelayOn(typed: Broker): Promise<void> {
  refuseInsecurePage();
  const broker = checkedBroker(typed);
  await replaceRelay({ side: 'host', broker, pairings: [] }, await reach(broker));
}

/** A code for one device. It works once, and not after `cancel`. */
export async function inviteByRelay(
  role: Role,
): Promise<{ code: string; joined: Promise<void>; cancel(): void }> {
  const through = await connectionHere();
  const { broker } = keptRelay.peek() ?? refuse('The relay is off.');
  const campaign = store.campaign.peek();
  const codeSecret = randomBytes(SECRET_BYTES);
  const { request, cancel } = awaitRequest(through, codeSecret);
  const joined = request.then(({ secret, answer }) => {
    if (campaign !== store.campaign.peek()) refuse('That code was for another campaign. Show a new one.');
    addPairing({ id: randomText(12), secret: toBase64(secret), guest: { role, campaign } });
    return answer();
  });
  return { code: writeCode('relay', writeInvitation({ secret: codeSecret, broker })), joined, cancel };
}

/** The host that `joinByRelay` would contact. */
export function brokerNamedIn(code: Uint8Array): string {
  return hostOf(readInvitation(code).broker);
}

export async function joinByRelay(code: Uint8Array): Promise<void> {
  refuseInsecurePage();
  const { broker, secret: codeSecret } = readInvitation(code);
  if (relayChosen.peek() && keptRelay.peek()?.pairings.length)
    refuse('Other devices are linked to this one. End that link first.');
  const through = await reach(broker);
  const secret = await requestSecret(through, codeSecret).catch((error: unknown) => {
    through.end();
    throw error;
  });
  const pairing = { id: randomText(12), secret: toBase64(secret) };
  await replaceRelay({ side: 'guest', broker, pairings: [pairing] }, through);
}
