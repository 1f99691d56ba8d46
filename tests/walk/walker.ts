import type { Outcome } from '../../src/engine/action';
import { Campaign } from '../../src/engine/campaign';
import { type Chance, seededChance } from '../../src/engine/chance';
import { Refusal } from '../../src/engine/refusal';
import { advancingSeed } from '../../src/engine/seed';
import type { Store } from '../../src/store/store';
import { openStore } from '../support/campaign-data';
import { ACTIONS } from './actions';
import { checkStep } from './invariants';
import { NothingToActOn, Picker } from './picker';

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

/** Schema errors that no typed input can cause, so they show a bug in the action. */
const SCHEMA_ERROR = /is missing\.$|must be (text|a number|yes or no)\.$|has a value that it cannot take/;

/** One device, playing actions through a real store and checking each. */
export class Walker extends Picker {
  readonly done = new Set<string>();
  /** The latest outcome of each action. */
  readonly outcomes = new Map<string, Outcome>();
  /** The device that it trades parcels with. */
  other: Walker;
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
    return walker;
  }

  /** Plays an action, with its step's input unless one is given. A step may do this to set itself up. */
  play(name: string, input = STEPS.get(name)(this)) {
    const action = advancingSeed(ACTIONS.get(name), new Set());
    const outcome = this.store.play(
      (draft, given, chance) => {
        const result = action(draft, given, chance);
        if (!this.keepsChanges(draft)) throw new NothingToActOn();
        return result;
      },
      input,
      this.chance,
    );
    checkStep(this.store.tail.value.at(-1), this.store.records, this.seenIds);
    this.done.add(name);
    this.outcomes.set(name, outcome);
    return outcome;
  }

  /** The rules may refuse an action. Anything else thrown is a bug. */
  attempt(name: string) {
    try {
      this.play(name);
    } catch (error) {
      if (error instanceof NothingToActOn) return;
      if (error instanceof Refusal && !SCHEMA_ERROR.test(error.message)) return;
      throw new Error(`${name}: ${error.message}`, { cause: error });
    }
  }
}
