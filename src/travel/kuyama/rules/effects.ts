import type { EffectRules, EffectSource } from '../../../characters';
import {
  addItem,
  alliesIn,
  changeItem,
  creaturesIn,
  Dependant,
  dropItem,
  foodSupplyOf,
  Item,
  offersOf,
  Party,
  takeOffer,
  takeRations,
  withdrawEffects,
} from '../../../characters';
import { REPAIRS } from '../../../content/kuyama/travel/effects';
import { tables } from '../../../content/kuyama/travel/tables';
import type { Action, Draft, Effect, Offer, OfferChoice, Records } from '../../../engine';
import { childOf, counted, fillSlots, firstNumberIn, rowOf, tableIdOf } from '../../../engine';
import { Chase } from '../../chase/records';
import { runnersOf } from '../../chase/rules/runners';
import { AVERAGE_SPEED, BLANK_SETUP, runnersFrom, startChase } from '../../chase/rules/setup';
import { Journey } from '../../journey/records';
import { conditionRule } from '../../journey/rules/effects';
import { KuyamaTravel } from '../records';
import type { DailyRoll } from './day';
import { isByBoat, PACES } from './pace';

/** What can have effects: one of the day's rolls, or a failed test when pushing on. */
export type Cause = DailyRoll | 'push';

/** The number rolled within a row, such as how many rations spoil. */
export function amountOf(travel: KuyamaTravel, cause: Cause): number {
  const result = cause === 'push' ? undefined : travel[cause];
  const inner = result && childOf(result, 'n');
  // A number that was typed over has no total.
  return Math.max(0, inner?.total ?? firstNumberIn(inner?.text ?? ''));
}

function effectsOf(travel: KuyamaTravel, cause: Cause): readonly Effect[] {
  if (cause === 'push') {
    if (!travel.push || travel.handled !== false || !PACES[travel.pace].test) return [];
    return [isByBoat(travel) ? REPAIRS : { does: 'lame-mount' }];
  }
  const result = travel[cause];
  const table = tables.find(({ id }) => result && tableIdOf(result) === id);
  return (result && table && rowOf(table, result)?.effect) || [];
}

/** Puts the day's number and the row's roll into a condition. */
function fillCondition(effect: Effect, day: number, amount: number): Effect {
  if (effect.does !== 'condition') return effect;
  const name = fillSlots(effect.name ?? '', (slot) => String(slot === 'today' ? day : day + 1));
  const rolled = effect.rolled === 'days' ? { days: Math.max(1, amount) } : { damage: amount };
  return { ...effect, name, ...(effect.rolled && rolled) };
}

function rulesFor(travel: string, party: string, amount: number): EffectRules {
  return {
    condition: {
      ...conditionRule,
      apply(draft, chosen, chance) {
        if (chosen.effect.type === 'exhausted') draft.update(KuyamaTravel, travel, { sleepless: true });
        return conditionRule.apply(draft, chosen, chance);
      },
    },
    'spoil-food': {
      options(records) {
        const { rations, provisions } = foodSupplyOf(records, party);
        const lost = Math.min(amount, rations);
        const options = lost > 0 ? [{ label: `Lose ${counted(lost, 'ration')}`, target: 'rations' }] : [];
        return provisions > 0 ? [...options, { label: 'Lose 1 provision', target: 'provisions' }] : options;
      },
      apply(draft, { target }) {
        if (target === 'rations') takeRations(draft, party, amount);
        else draft.update(Party, party, { provisions: foodSupplyOf(draft, party).provisions - 1 });
      },
    },
    'lame-mount': {
      options(records) {
        const dependants = creaturesIn(records, party).filter(({ type }) => type === 'dependant');
        const mounts = dependants.filter(({ mount }) => mount);
        // If none is marked as a mount, any dependant may be one.
        return (mounts.length > 0 ? mounts : dependants)
          .filter(({ id }) => !records.get(Dependant, id).lamed)
          .map(({ id, name }) => ({ label: `${name} is lamed`, target: id }));
      },
      apply(draft, { target = '' }) {
        draft.update(Dependant, target, { mount: true, lamed: true });
        draft.update(KuyamaTravel, travel, { lamed: true });
      },
    },
    'lose-item': {
      options: (records) =>
        alliesIn(records, party).flatMap(({ id, name }) =>
          records
            .where(Item, 'owner', id)
            .filter(({ quantity }) => quantity > 0)
            .map((item) => ({ label: `${name} loses: ${item.name}`, target: item.id, keySuffix: id })),
        ),
      apply(draft, { target = '' }) {
        const { quantity } = draft.get(Item, target);
        if (quantity > 1) changeItem(draft, { id: target, quantity: quantity - 1 });
        else dropItem(draft, target);
      },
    },
    'gain-item': {
      options(records, effect) {
        const [hint] = effect.name.split(' (');
        return alliesIn(records, party).map(({ id, name }) => ({
          label: `${name} takes: ${hint}`,
          text: `${name} takes`,
          hint,
          target: id,
        }));
      },
      apply(draft, { effect, target = '' }) {
        addItem(draft, { owner: target, name: effect.name });
      },
    },
    speed: {
      label: ({ times }) => (times ? 'Double speed today' : 'Lose the day'),
      apply(draft, { effect }) {
        draft.update(KuyamaTravel, travel, { times: effect.times });
      },
    },
    chase: {
      options: (records, { by }) =>
        runnersFrom(records, party).length > 0 ? [{ label: `Start a chase: ${by}` }] : [],
      apply(draft, { effect }, chance) {
        const quarry = runnersFrom(draft, party).map((runner) => ({ ...runner, side: 'quarry' as const }));
        const pursuer = { name: effect.by, side: 'pursuer', speed: AVERAGE_SPEED } as const;
        startChase(draft, { ...BLANK_SETUP, entrants: [...quarry, pursuer] }, chance);
      },
    },
    'free-meal': {
      label: () => 'Eat it tonight',
      apply(draft) {
        draft.update(KuyamaTravel, travel, { fed: true });
      },
    },
  };
}

export function effectSourceOf(
  records: Records,
  travel: KuyamaTravel,
  cause: Cause,
  rolledOn?: number,
): EffectSource {
  const { party, day } = records.get(Journey, travel.journey);
  const amount = amountOf(travel, cause);
  return {
    effects: effectsOf(travel, cause).map((effect) => fillCondition(effect, rolledOn ?? day, amount)),
    party,
    taken: travel.taken,
    applied: travel.applied,
    keyOf: (_, index) => `${cause}/${index}/`,
    rules: rulesFor(travel.id, party, amount),
  };
}

/** The effects of a cause that have not been taken. */
export function dailyOffers(records: Records, travel: KuyamaTravel, cause: Cause): Offer[] {
  return offersOf(records, effectSourceOf(records, travel, cause)).filter(({ taken }) => !taken);
}

export const takeDailyOffer: Action<{ id: string; cause: Cause } & OfferChoice> = (
  draft,
  { id, cause, ...choice },
  chance,
) => {
  const travel = draft.get(KuyamaTravel, id);
  const { text, taken, applied } = takeOffer(draft, effectSourceOf(draft, travel, cause), choice, chance);
  draft.update(KuyamaTravel, id, { taken, applied });
  return { text: `${cause === 'push' ? 'Pushing on' : travel[cause]?.title}: ${text}` };
};

function isPlayedChase(records: Records, id: string): boolean {
  const chase = records.find(Chase, id);
  return !!chase && (chase.over || chase.round > 1 || runnersOf(records, id).some(({ acted }) => acted));
}

/** Reverses what was taken of a cause, so that its new result starts clean. */
export function withdrawDailyEffects(draft: Draft, id: string, cause: Cause): void {
  const source = effectSourceOf(draft, draft.get(KuyamaTravel, id), cause);
  const { applied = [] } = source;
  // A chase stands once a turn of it has been played.
  const played = applied.filter((change) => change.kind === Chase.name && isPlayedChase(draft, change.id));
  const reversible = applied.filter(({ key }) => !played.some((change) => change.key === key));
  draft.update(
    KuyamaTravel,
    id,
    withdrawEffects(draft, { ...source, applied: reversible }, (key) => key.startsWith(cause)),
  );
  // A day stored without `applied` has nothing to restore this from.
  if (cause === 'event') draft.update(KuyamaTravel, id, { times: undefined });
}
