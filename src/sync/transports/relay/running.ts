import { effect, signal, untracked } from '@preact/signals';
import { refuse } from '../../../engine';
import { showThrown, store } from '../../../store';
import { join, leave } from '../../link/guest';
import { admit, removeDevice } from '../../link/host';
import type { Broker } from './broker';
import type { Connection } from './connection';
import { type KeptRelay, keepRelay, keptRelay, type Pairing, readKeptRelay, sealerFor } from './kept-relay';
import { inOtherTab, leaveToOtherTabs, runInThisTab } from './one-tab';
import { type RelayChannel, relayChannel } from './relay-channel';

/** Long enough for the link's last message to be sealed and sent. */
const GOODBYE_MS = 1000;

/** This tab's connection to the broker, while it runs the relay. */
export const connection = signal<Connection | undefined>(undefined);

const channels = new Map<string, RelayChannel>();
let starting: Promise<void> | undefined;
let unfollowCampaign: (() => void) | undefined;

async function connectTo(broker: Broker): Promise<Connection> {
  return (await import('./connection')).connect(broker);
}

/** Waits for the first try, and refuses with its problem. */
async function connected(to: Connection): Promise<Connection> {
  let unfollow = (): void => {};
  await new Promise((resolve) => {
    unfollow = to.status.subscribe(({ connected, problem }) => (connected || problem) && resolve(0));
  });
  unfollow();
  const { problem } = to.status.peek();
  return problem ? refuse(problem) : to;
}

/** A new connection that has been seen to work. */
export async function reach(broker: Broker): Promise<Connection> {
  const tried = await connectTo(broker);
  return connected(tried).catch((error: unknown) => {
    tried.end();
    throw error;
  });
}

function forget(id: string): void {
  channels.delete(id);
  const relay = keptRelay.peek();
  if (!relay?.pairings.some((pairing) => pairing.id === id)) return;
  if (relay.side === 'guest') endRelay();
  else keepRelay({ ...relay, pairings: relay.pairings.filter((pairing) => pairing.id !== id) });
}

/** Hands a pairing's channel to the link. If the link refuses, the pairing is forgotten. */
function link(pairing: Pairing, through: Connection): void {
  const { id, guest } = pairing;
  const channel = relayChannel(through, sealerFor(pairing, guest ? 'host' : 'guest'), () => forget(id));
  channels.set(id, channel);
  try {
    if (guest) admit({ id, role: guest.role }, channel);
    else join(channel);
  } catch (error) {
    channel.close();
    throw error;
  }
}

/** A guest is linked only while the campaign that it was paired to is open. */
function linkKept(through: Connection, campaign: string): void {
  for (const pairing of keptRelay.peek()?.pairings ?? []) {
    if (channels.has(pairing.id) || (pairing.guest && pairing.guest.campaign !== campaign)) continue;
    try {
      link(pairing, through);
    } catch (error) {
      showThrown(error);
    }
  }
}

function disconnect(): void {
  unfollowCampaign?.();
  channels.clear();
  const old = connection.peek();
  setTimeout(() => old?.end(), GOODBYE_MS);
  connection.value = undefined;
}

function suspend(): void {
  for (const [id, channel] of channels) {
    channel.suspend();
    // Only from this tab's list, where Remove could no longer forget its key.
    removeDevice(id);
  }
  disconnect();
}

/** Runs the kept relay in this tab, afresh. */
export function startRelay(ready?: Connection): Promise<void> {
  suspend();
  let unused = ready;
  starting = runInThisTab(async () => {
    const relay = readKeptRelay();
    if (!relay) return endRelay();
    const through = unused ?? (await connectTo(relay.broker));
    unused = undefined;
    // It may have been turned off or taken over while MQTT.js loaded.
    if (keptRelay.peek() !== relay || inOtherTab.peek()) return through.end();
    connection.value = through;
    unfollowCampaign = effect(() => {
      const campaign = store.campaign.value;
      untracked(() => linkKept(through, campaign));
    });
  }, suspend);
  return starting;
}

/** Starts the relay if it was left on, and has not started in this tab. */
export async function resumeRelay(): Promise<void> {
  await (starting ?? (readKeptRelay() && startRelay()));
}

/** The working connection of this tab, which takes the relay over if it must. */
export async function connectionHere(): Promise<Connection> {
  await (inOtherTab.peek() ? startRelay() : resumeRelay());
  return connected(connection.peek() ?? refuse('The relay is off.'));
}

/** Puts a relay in place of any other. */
export function replaceRelay(relay: KeptRelay, ready: Connection): Promise<void> {
  endRelay();
  keepRelay(relay);
  return startRelay(ready);
}

export function addPairing(pairing: Pairing): void {
  const [relay, through] = [keptRelay.peek(), connection.peek()];
  if (!relay || !through) refuse('The relay is off.');
  keepRelay({ ...relay, pairings: [...relay.pairings, pairing] });
  link(pairing, through);
}

/** Unlinks the relay's devices, and forgets the broker and every key. */
export function endRelay(): void {
  const side = keptRelay.peek()?.side;
  const linked = [...channels.keys()];
  keepRelay(undefined);
  for (const id of linked) {
    if (side === 'host') removeDevice(id);
    else leave();
  }
  disconnect();
  starting = undefined;
  // Taking it over stops the other tab, which then finds nothing to run.
  if (inOtherTab.peek()) void startRelay();
  else leaveToOtherTabs();
}
