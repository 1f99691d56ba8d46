import { ok } from 'node:assert';
import type { Outcome } from '../../src/engine/action';
import { Campaign } from '../../src/engine/campaign';
import { type Chance, seededChance } from '../../src/engine/chance';
import type { Entry } from '../../src/engine/entry';
import { withinPlayersRights } from '../../src/engine/players-rights';
import { Refusal } from '../../src/engine/refusal';
import { advancingSeed } from '../../src/engine/seed';
import { FORMAT } from '../../src/store/format';
import type { Store } from '../../src/store/store';
import { journalToAccept } from '../../src/sync/exchange/rules/accept';
import { gmParcel, journalForGmParcel } from '../../src/sync/exchange/rules/gm-devices';
import { handIn } from '../../src/sync/exchange/rules/hand-in';
import { handOver, journalForHandOver } from '../../src/sync/exchange/rules/hand-over';
import { WHOLE_JOURNAL } from '../../src/sync/exchange/rules/journal';
import { readParcel } from '../../src/sync/exchange/rules/parcel';
import { openStore } from '../support/campaign-data';
import { ACTIONS } from './actions';
import { checkStep, SCHEMA_ERROR } from './invariants';
import { NothingToActOn, Picker } from './picker';
import { checkPlayRules, snapshotOf } from './play-rules';

/** By feature and action: how to choose its input. */
export type Steps = Record<string, Record<string, (walker: Walker) => unknown>>;

const groups = import.meta.glob<Steps>('./steps/*.ts', { eager: true, import: 'steps' });
export const STEPS = new Map(
  Object.values(groups)
    .flatMap(Object.entries)
    .flatMap(([feature, steps]) =>
      Object.entries(steps).map(([name, input]) => [`${feature}/${name}`, input]),
    ),
);

/** One device, playing actions through a real store and checking each. */
export class Walker extends Picker {
  readonly done = new Set<string>();
  /** The latest outcome of each action. */
  readonly outcomes = new Map<string, Outcome>();
  /** The devices that it trades parcels with, and the last parcel that each made for it. */
  peers: Walker[] = [];
  readonly inbox = new Map();
  /** All of it, so that a parcel can be made with no wait for the database. */
  private readonly journal: Entry[] = [];
  isPlayer = false;
  /** Whether to keep an action's changes. */
  keepsChanges: (draft) => boolean = () => true;
  private readonly seenIds = new Set<string>();

  private constructor(
    readonly store: Store,
    chance: Chance,
  ) {
    super(store.records, chance);
  }

  static async create(campaign: string, name: string, seed: string) {
    const store = await openStore(campaign);
    const walker = new Walker(store, seededChance(seed));
    store.play(ACTIONS.get('engine/editSingleton'), [Campaign, { name }], walker.chance, { fixed: true });
    walker.check();
    return walker;
  }

  /** Plays an action, with its step's input unless one is given. A step may do this to set itself up. */
  play(name: string, input = STEPS.get(name)(this)) {
    const action = advancingSeed(withinPlayersRights(ACTIONS.get(name)), new Set());
    const before = snapshotOf(this.store.records);
    const outcome = this.store.play(
      (draft, given, chance) => {
        const result = action(draft, given, chance);
        if (!this.keepsChanges(draft)) throw new NothingToActOn();
        return result;
      },
      input,
      this.chance,
    );
    this.check();
    checkPlayRules(name, input, before, snapshotOf(this.store.records));
    this.done.add(name);
    this.outcomes.set(name, outcome);
    return outcome;
  }

  undo() {
    this.store.undo();
    this.check();
  }

  redo() {
    this.store.redo();
    this.check();
  }

  private check() {
    const entry = this.store.tail.value.at(-1);
    this.journal.push(entry);
    checkStep(entry, this.store.records, this.seenIds);
  }

  private recent(end) {
    const from = this.journal.findLastIndex((entry) => end(entry)) + 1;
    return { head: this.store.head, recent: this.journal.slice(from) };
  }

  /** Makes a parcel as the screens do. `everything` is for a device that may lack earlier ones. */
  parcelFor(to: Walker, everything = false) {
    const { records } = this;
    const options = { format: FORMAT, everything };
    if (this.isPlayer) {
      this.play('exchange/prepareHandIn');
      return readParcel(handIn(records, { ...options, ...this.recent(WHOLE_JOURNAL) }), FORMAT);
    }
    if (!to.isPlayer)
      return readParcel(
        gmParcel(records, { ...options, ...this.recent(journalForGmParcel(records, everything)) }),
        FORMAT,
      );
    this.play('exchange/linkPlayer');
    const journal = this.recent(journalForHandOver(records, 'Ann', this.store.head.has));
    const parcel = handOver(records, { ...options, ...journal, player: 'Ann', maps: this.yes() });
    ok(!JSON.stringify(parcel).includes('SECRET'), 'A secret was sent to a player');
    return readParcel(parcel, FORMAT);
  }

  /** The input of `accept`. */
  toAccept(parcel) {
    return { parcel, ...this.recent(journalToAccept(this.records, parcel, this.store.head)) };
  }

  /** The rules may refuse an action. Anything else thrown is a bug. */
  attempt(name: string, input?: unknown) {
    try {
      this.play(name, input);
    } catch (error) {
      if (error instanceof NothingToActOn) return;
      if (error instanceof Refusal && !SCHEMA_ERROR.test(error.message)) return;
      throw new Error(`${name}: ${error.message}`, { cause: error });
    }
  }
}
