import * as v from 'valibot';
import { field, refuse } from '../../../engine';

/** In characters, for each of the address, the user name and the password. All three must fit a QR code. */
export const BROKER_TEXT_LIMIT = 200;

const text = field.text(BROKER_TEXT_LIMIT);
export const brokerSchema = v.object({ address: text, user: text, password: text });
export type Broker = v.InferOutput<typeof brokerSchema>;

/** The same hosts as in the content security policy. */
const LOOPBACK = ['localhost', '127.0.0.1'];
const EXAMPLE = 'such as wss://example.org:8884';

function urlOf(address: string): URL {
  if (!/^wss?:\/\//i.test(address))
    refuse(`A browser reaches a broker by WebSockets. Give an address that starts with wss://, ${EXAMPLE}.`);
  try {
    return new URL(address);
  } catch {
    refuse(`That is not an address. Give one ${EXAMPLE}.`);
  }
}

/** The broker with its address tidied, or a refusal that says what is wrong. */
export function checkedBroker(given: Broker): Broker {
  const url = urlOf(given.address.trim());
  if (url.protocol === 'ws:' && !LOOPBACK.includes(url.hostname))
    refuse('Plain ws:// is only for a broker on this device. Use wss://, with a certificate.');
  if (url.username || url.password) refuse('Put the user name and password in their own boxes.');
  const broker = {
    address: `${url.protocol}//${url.host}${url.pathname}${url.search}`,
    user: given.user.trim(),
    password: given.password,
  };
  if (broker.password && !broker.user) refuse('A password needs a user name.');
  if (!v.is(brokerSchema, broker))
    refuse(`The address, user name and password may each have ${BROKER_TEXT_LIMIT} characters at most.`);
  return broker;
}

/** What a person is shown of it. A host in another script is spelled in ASCII, so it cannot pass for another. */
export function hostOf({ address }: Broker): string {
  return new URL(address).host;
}
