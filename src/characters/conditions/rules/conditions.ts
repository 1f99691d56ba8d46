import type { Draft, Fields, Outcome, Records } from '../../../engine';
import { counted, listed, refuse } from '../../../engine';
import { alliesIn, findCreature } from '../../party/rules/creatures';
import { Condition } from '../records';

export type NewCondition = Pick<Condition, 'party' | 'name'> &
  Partial<Fields<Condition>> & {
    /** `'tomorrow'` or 1 ends when this day ends, and 2 lasts through tomorrow. Without it, until removed. */
    until?: 'tomorrow' | 'removed' | number;
  };

/** A condition follows its creature to another party, and is ignored once they are dead or gone. */
export function conditionsOf(records: Records, party: string): Condition[] {
  return records.all(Condition).filter((condition) => {
    if (!condition.who) return condition.party === party;
    const bearer = findCreature(records, condition.who);
    return bearer?.party === party && bearer.state !== 'dead';
  });
}

/** Compares creatures and not ids, as a stored condition may name a follower by their `eaterId`. */
export function isBearer(records: Records, { who }: Pick<Condition, 'who'>, id: string | undefined): boolean {
  return findCreature(records, who)?.id === findCreature(records, id)?.id;
}

/** With `who`, only their own conditions and the whole party's count. */
export function conditionsWithEffect(
  records: Records,
  party: string,
  effect: string,
  who?: string,
): Condition[] {
  return conditionsOf(records, party).filter(
    (each) => each.effect === effect && !each.over && (!who || !each.who || isBearer(records, each, who)),
  );
}

export function hasEffect(records: Records, party: string, effect: string, who?: string): boolean {
  return conditionsWithEffect(records, party, effect, who).length > 0;
}

/** "Olo: Poisoned". */
export function conditionTitle(records: Records, { who, name }: Pick<Condition, 'who' | 'name'>): string {
  const bearer = findCreature(records, who);
  return bearer ? `${bearer.name}: ${name}` : name;
}

/** "d6 every hour, 4 damage". */
export function conditionStateText({
  die,
  every,
  days,
  run = 0,
  deprived,
  damage,
  harms,
  over,
}: Condition): string {
  const daysExhausted = run + Number(deprived ?? 0);
  const running = [
    die && `d${die}${every ? ` every ${every}` : ''}`,
    days && `${counted(days, 'day')} left`,
    daysExhausted && `day ${daysExhausted}`,
  ];
  const hurt = damage && `${damage} ${harms && harms !== 'HP' ? `${harms} lost` : 'damage'}`;
  return [...(over ? ['over'] : running), hurt].filter(Boolean).join(', ');
}

/** One with no die or damage replaces any of the same name on the same creature. Exhaustion keeps its own count of days. */
export function addCondition(draft: Draft, { until, ...fields }: NewCondition): Outcome {
  const { party, who, name, effect } = fields;
  if (!name.trim()) refuse('A condition needs a name.');
  if (effect === 'exhausted') {
    const everyone = alliesIn(draft, party);
    return markDeprived(draft, who ? [who] : everyone.map(({ id }) => id));
  }
  for (const old of conditionsOf(draft, party)) {
    const alike = isBearer(draft, old, who) && old.name === name;
    if (alike && !old.die && !old.damage && !fields.damage) draft.remove(Condition, old.id);
  }
  if (effect === 'light') endEffect(draft, party, 'darkness');
  const days = until === 'tomorrow' ? 1 : until === 'removed' ? undefined : until;
  const added = draft.add(Condition, { damage: 0, seconds: 0, days, ...fields });
  const state = conditionStateText(added);
  return { text: `${conditionTitle(draft, added)}${state && ` (${state})`}` };
}

/** Marks a day without food, water or rest. It is counted once, when the day passes. */
export function markDeprived(draft: Draft, ids: readonly string[]): Outcome {
  const bearers = ids.flatMap((id) => findCreature(draft, id) ?? []);
  for (const { id: who, party } of bearers) {
    const fields = { party, who, name: 'Exhausted', effect: 'exhausted', harms: 'Grit' } as const;
    const { id } =
      draft.where(Condition, 'effect', 'exhausted').find((old) => isBearer(draft, old, who)) ??
      draft.add(Condition, { ...fields, damage: 0, seconds: 0 });
    draft.update(Condition, id, { deprived: true, over: undefined });
  }
  return { text: `${listed(bearers.map(({ name }) => name)) || 'No one'}: Exhausted` };
}

/** Ends a condition. Its record is kept while it has damage. */
export function stopCondition(draft: Draft, id: string): Outcome {
  const stopped = draft.update(Condition, id, { over: true, run: undefined, deprived: undefined });
  if (stopped.damage === 0) draft.remove(Condition, id);
  return { text: `${conditionTitle(draft, stopped)} ${stopped.effect === 'light' ? 'is out' : 'has ended'}` };
}

export function removeCondition(draft: Draft, id: string): Outcome {
  const text = `Cleared ${conditionTitle(draft, draft.get(Condition, id))}`;
  draft.remove(Condition, id);
  return { text };
}

export function endEffect(draft: Draft, party: string, effect: string): void {
  for (const { id } of conditionsWithEffect(draft, party, effect)) stopCondition(draft, id);
}

/** A poisoned or diseased creature gains nothing from ordinary rest. */
export function cannotRest(records: Records, party: string, who: string): boolean {
  return ['poison', 'disease'].some((effect) => hasEffect(records, party, effect, who));
}
