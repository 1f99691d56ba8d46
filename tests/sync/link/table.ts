import { vi } from 'vitest';
import { muster } from '../../../src/characters/muster/rules/muster';
import { digestOf } from '../../../src/sync/exchange/rules/hand-over';
import { mapsOf } from '../../../src/sync/exchange/rules/player-view';
import type { Channel, ChannelListener } from '../../../src/sync/link/channel';
import type { LinkStatus, Role } from '../../../src/sync/link/devices';
import { GuestSession } from '../../../src/sync/link/guest-session';
import { HostSession } from '../../../src/sync/link/host-session';
import type { Replica } from '../../../src/sync/link/replica';
import { Device } from '../../support/device';

/** A device in memory that can be linked. */
export class Linkable extends Device {
  readonly pictures = new Map<string, string>();
  /** How many entries the link has read from the journal. */
  entriesRead = 0;
  private readonly followers = new Set<() => void>();

  static named(name: string) {
    const device = new Linkable(name);
    device.restore(Device.started(name).backup());
    return device;
  }

  override act(action, input, chance?) {
    const outcome = super.act(action, input, chance);
    for (const follower of this.followers) follower();
    return outcome as never;
  }

  private readonly read = async (end, use) => {
    const journal = this.recent(end());
    this.entriesRead += journal.recent.length;
    return use(journal);
  };

  readonly replica: Replica = {
    records: this,
    head: () => this.head,
    load: async () => {},
    read: this.read,
    readSaved: this.read,
    play: (action, input) => this.act(action, input),
    follow: (changed) => {
      this.followers.add(changed);
      return () => this.followers.delete(changed);
    },
    playersMaps: () => ({ maps: mapsOf(this), mapsDigest: digestOf(mapsOf(this)) }),
    remark: () => {},
    openFor: async () => this.head.length > 0,
    backup: async () => JSON.stringify(this.backup()),
    install: async (text) => void this.restore(JSON.parse(text)),
    heldPictures: async () => [...this.pictures.keys()],
    readPicture: async (hash) => ({ hash, base64: this.pictures.get(hash) }),
    savePicture: async ({ hash, base64 }) => void this.pictures.set(hash, base64),
    eraseUnusedPictures: async () => {},
  };
}

/** One end of a channel in memory. It keeps what it sends, and loses the frames that `loses` picks. */
export class End implements Channel {
  other: End;
  listener?: ChannelListener;
  frames: Uint8Array[] = [];
  loses = () => false;

  async send(frame) {
    this.frames.push(frame);
    if (!this.loses()) setTimeout(() => this.other.listener?.message(frame), 5);
  }

  listen(listener) {
    this.listener = listener;
  }

  close() {
    setTimeout(() => this.other.listener?.closed(), 5);
  }

  get text() {
    return this.frames.map((frame) => Buffer.from(frame.subarray(5)).toString()).join('');
  }

  /** Puts a message of the test's own in place of the next heartbeat, so that no gap shows. */
  async forge(message: unknown) {
    const { send } = this;
    const json = Buffer.from(typeof message === 'string' ? message : JSON.stringify(message));
    this.send = (beat) => {
      this.send = send;
      return this.send(Uint8Array.from([3, ...beat.subarray(1, 5), ...json]));
    };
    await pass(1100);
  }
}

export function channelPair() {
  const [a, b] = [new End(), new End()];
  [a.other, b.other] = [b, a];
  return [a, b];
}

export const pass = (ms = 100) => vi.advanceTimersByTimeAsync(ms);

export function link(host: Linkable, guest: Linkable, role: Role = { type: 'player', player: guest.name }) {
  const [down, up] = channelPair();
  const status = {} as { host: LinkStatus; guest: LinkStatus };
  const ends = {
    host: new HostSession(host.replica, down, { id: guest.name, role }, (now) => (status.host = now)),
    guest: new GuestSession(guest.replica, up, (now) => (status.guest = now)),
  };
  ends.host.start();
  ends.guest.start();
  return {
    down,
    up,
    status,
    ends,
    states: () => [status.host.state, status.guest.state],
    round: () => [...down.text.matchAll(/"type":"offer","round":"(\w+)"/g)].at(-1)[1],
    lose(loses: () => boolean) {
      down.loses = up.loses = loses;
    },
  };
}

/** A GM with two villagers each for Ann and Bob, whose devices are linked. */
export async function linkedTable() {
  const [gm, ann, bob] = ['gm', 'Ann', 'Bob'].map(Linkable.named);
  const [hilda, , osric] = gm.act(muster, { players: ['Ann', 'Bob'], each: 2 }).villagers;
  gm.set(hilda, { name: 'Hilda', hp: 4, maxHp: 4, coins: 0 });
  gm.set(osric, { name: 'Osric', hp: 4, maxHp: 4, coins: 0 });
  const [toAnn, toBob] = [link(gm, ann), link(gm, bob)];
  await pass();
  return { gm, ann, bob, hilda, osric, toAnn, toBob };
}
