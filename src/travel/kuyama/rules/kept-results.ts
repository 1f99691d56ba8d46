import { type EffectSource, offersOf, takeOffer } from '../../../characters';
import type { Action, Draft, Effect, Offer, OfferChoice, Records } from '../../../engine';
import { refuse } from '../../../engine';
import type { Journey } from '../../journey/records';
import { KEPT_LIMIT, type KeptResult, KuyamaTravel } from '../records';
import { effectSourceOf } from './effects';

/** Whether it still means something after its day. */
function outlastsDay(effect: Effect): boolean {
  if (effect.does === 'condition') return effect.type !== 'road' && (!effect.days || !!effect.rolled);
  return !['speed', 'free-meal', 'chase'].includes(effect.does);
}

function sourceOf(
  records: Records,
  travel: KuyamaTravel,
  { day, roll, result, taken }: KeptResult,
): EffectSource {
  return effectSourceOf(records, { ...travel, [roll]: result, taken, applied: [] }, roll, day);
}

export function keptOffers(records: Records, travel: KuyamaTravel, kept: KeptResult): Offer[] {
  return offersOf(records, sourceOf(records, travel, kept)).filter(
    ({ effect, taken }) => !taken && outlastsDay(effect),
  );
}

function isUnused(records: Records, travel: KuyamaTravel, kept: KeptResult): boolean {
  const used = sourceOf(records, travel, kept).effects.some(
    (effect, index) =>
      outlastsDay(effect) && kept.taken.some((key) => key.startsWith(`${kept.roll}/${index}/`)),
  );
  return !used && keptOffers(records, travel, kept).length > 0;
}

/** When a journey's day ends, its unused results are kept. Earlier ones that are now used are dropped. */
export function keepDailyResults(draft: Draft, { id, day }: Journey): void {
  for (const travel of draft.where(KuyamaTravel, 'journey', id)) {
    const today = (['event', 'deprivation'] as const).flatMap((roll) => {
      const result = travel[roll];
      return result ? { day, roll, result, taken: travel.taken } : [];
    });
    const kept = [...(travel.kept ?? []), ...today].filter((one) => isUnused(draft, travel, one));
    draft.update(KuyamaTravel, travel.id, { kept: kept.length > 0 ? kept.slice(-KEPT_LIMIT) : undefined });
  }
}

type KeptId = { id: string } & Pick<KeptResult, 'day' | 'roll'>;

function getKept({ kept }: KuyamaTravel, { day, roll }: KeptId): KeptResult {
  return (
    kept?.find((one) => one.day === day && one.roll === roll) ?? refuse('That result is no longer here.')
  );
}

/** The result goes once it has nothing more to offer. */
export const takeKeptOffer: Action<KeptId & OfferChoice> = (draft, { id, day, roll, ...choice }, chance) => {
  const travel = draft.get(KuyamaTravel, id);
  const before = getKept(travel, { id, day, roll });
  const { text, taken } = takeOffer(draft, sourceOf(draft, travel, before), choice, chance);
  const after = { ...before, taken };
  const remaining = keptOffers(draft, travel, after).length > 0 ? [after] : [];
  draft.update(KuyamaTravel, id, { kept: travel.kept?.flatMap((one) => (one === before ? remaining : one)) });
  return { text: `${before.result.title}: ${text}` };
};

export const dismissResult: Action<KeptId> = (draft, which) => {
  const travel = draft.get(KuyamaTravel, which.id);
  const dismissed = getKept(travel, which);
  draft.update(KuyamaTravel, travel.id, { kept: travel.kept?.filter((one) => one !== dismissed) });
  return { text: `Dismissed ${dismissed.result.title} from day ${dismissed.day}` };
};
