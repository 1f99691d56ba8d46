import { clamp, FOE_HP_LIMIT, isInEffect } from '../../../engine';
import { records, store } from '../../../store';
import { useDraft } from '../../../ui';
import { FoeGroup } from '../../party/records';
import type { Hit } from '../../party/rules/health';
import { damageRollIn, HIT_TOPIC } from '../rules/damage';

/** The damage to apply: the party's last roll in this fight, or what was typed since. Hitting a foe clears it. */
export function usePendingHit(): { hit: Hit; from?: string; rollId?: string; setHit: (hit: Hit) => void } {
  const [typed, setTyped] = useDraft<{ since: string; hit: Hit } | undefined>('fight-hit', undefined);
  const start = records.all(FoeGroup)[0]?.id ?? '';
  const last = store.tail.value.findLast(
    (entry) => entry.id > start && isInEffect(entry) && (entry.topic === HIT_TOPIC || damageRollIn(entry)),
  );
  const roll = damageRollIn(last);
  const rolled = {
    damage: clamp(Math.floor(roll?.total ?? 0), 0, FOE_HP_LIMIT),
    piercing: roll?.piercing ?? 0,
  };
  const since = last?.id ?? start;
  const hit = typed?.since === since ? typed.hit : rolled;
  return {
    hit,
    from: hit.damage === rolled.damage ? roll?.label : undefined,
    rollId: roll && last?.id,
    setHit: (next) => setTyped({ since, hit: next }),
  };
}
