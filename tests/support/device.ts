import { Character } from '../../src/characters/party/records';
import { visibleValues } from '../../src/engine/access';
import { edit, editSingleton } from '../../src/engine/action';
import { Campaign } from '../../src/engine/campaign';
import { seededChance } from '../../src/engine/chance';
import { emptyHead, headAfter } from '../../src/engine/entry';
import { MemoryStore } from '../../src/engine/memory-store';
import { Clash, settleClash } from '../../src/engine/merge/clash';
import { FORMAT } from '../../src/store/format';
import { accept, journalToAccept, previewOf } from '../../src/sync/exchange/rules/accept';
import { gmParcel, journalForGmParcel } from '../../src/sync/exchange/rules/gm-devices';
import { handIn, prepareHandIn } from '../../src/sync/exchange/rules/hand-in';
import {
  handOver,
  isHandedOver,
  journalForHandOver,
  linkPlayer,
  visibleTo,
} from '../../src/sync/exchange/rules/hand-over';
import { WHOLE_JOURNAL } from '../../src/sync/exchange/rules/journal';
import { readParcel } from '../../src/sync/exchange/rules/parcel';

/** One device's campaign, in memory, with the steps of an exchange as the screens take them. */
export class Device extends MemoryStore {
  private restores = 0;

  constructor(
    readonly name: string,
    campaign = name,
  ) {
    const ids = seededChance(`ids/${name}`);
    super(seededChance(name), campaign, name, () => ids.fraction().toString(36).slice(2, 9).padEnd(7, '0'));
  }

  static started(name: string) {
    const device = new Device(name);
    device.act((draft, _, chance) => ({
      ...editSingleton(Campaign, { name: 'The table' }, 'Begun')(draft, undefined, chance),
      marks: { fixed: true },
    }));
    return device;
  }

  set(id: string, patch: object) {
    this.act(edit(Character, id, patch, 'Edited'), undefined);
  }

  backup() {
    return { id: this.head.campaign, records: [...this.records.values()], entries: [...this.journal] };
  }

  restore({ id, records, entries }: ReturnType<Device['backup']>) {
    this.records.clear();
    for (const record of records) this.records.set(record.id, record);
    this.journal.splice(0, Infinity, ...entries);
    this.head = entries.reduce(headAfter, emptyHead(id, `${this.name}-${++this.restores}`));
    return this;
  }

  /** Only as much of the journal as the rules ask for. */
  recent(end) {
    return {
      head: this.head,
      recent: this.journal.slice(this.journal.findLastIndex((entry) => end(entry)) + 1),
    };
  }

  handOver(player: string, options = {}) {
    this.act(linkPlayer, player);
    const journal = this.recent(journalForHandOver(this, player, this.head.has));
    return readParcel(handOver(this, { format: FORMAT, player, ...journal, ...options }), FORMAT);
  }

  handIn() {
    this.act(prepareHandIn, undefined);
    return readParcel(handIn(this, { format: FORMAT, ...this.recent(WHOLE_JOURNAL) }), FORMAT);
  }

  toOtherDevice(everything = false) {
    const journal = this.recent(journalForGmParcel(this, everything));
    return readParcel(gmParcel(this, { format: FORMAT, everything, ...journal }), FORMAT);
  }

  private input(parcel) {
    return { parcel, ...this.recent(journalToAccept(this, parcel, this.head)) };
  }

  preview(parcel) {
    return previewOf(this, this.input(parcel));
  }

  take(parcel) {
    return this.act(accept, this.input(parcel));
  }

  get clashes() {
    return this.where(Clash, 'settled', false);
  }

  settle(answer, clash = this.clashes[0]) {
    this.act(settleClash, { id: clash.id, answer, text: 'Settled' });
  }

  /** What a player may see: of the GM's records if one is named, and otherwise of this device's own. */
  view(player?: string) {
    const records = player
      ? visibleTo(this, player)
      : [...this.records.values()].filter(({ kind }) => isHandedOver(this.kinds().get(kind)));
    return Object.fromEntries(records.map((one) => [one.id, visibleValues(this.kinds().get(one.kind), one)]));
  }

  /** All that a GM's devices share. */
  state() {
    return Object.fromEntries(
      [...this.records].filter(([, { kind }]) => this.kinds().get(kind).bookkeeping !== 'device'),
    );
  }
}
