import type { VNode } from 'preact';
import type { Condition } from '../../../characters';
import { activeParty, conditionsOf, conditionTitle, findCreature, isBearer } from '../../../characters';
import { records } from '../../../store';
import { classes, Icon, isPlayer, Pressable, sheet } from '../../../ui';
import { currentJourney } from '../../journey/rules/journey';
import './hazards.css';

export function ConditionsButton({ id, conditions }: { id: string; conditions: Condition[] }): VNode {
  const words = conditions.map((condition) => {
    const { name, effect, die, over, damage, harms = 'HP' } = condition;
    const hurt = damage > 0 && `(${damage} ${harms === 'HP' ? 'damage' : harms})`;
    return [
      isBearer(records, condition, id) ? name : conditionTitle(records, condition),
      over ? effect === 'light' && '(out)' : die && `d${die}`,
      hurt,
    ]
      .filter(Boolean)
      .join(' ');
  });
  const text = words.join(' · ') || 'No conditions';
  // Only the GM changes them.
  if (isPlayer.value)
    return (
      <p class="card hazards-brief">
        <Icon name="gi:hazard-sign" />
        <span>{text}</span>
      </p>
    );
  return (
    <Pressable
      class={classes('card hazards-brief', conditions.length === 0 && 'idle')}
      label={`Hazards: ${text}`}
      onClick={() => sheet('hazards').open(id)}
    >
      <Icon name="gi:hazard-sign" />
      <span>{text}</span>
    </Pressable>
  );
}

/** The active party's conditions, or with an id those that affect one creature. */
export default function Summary({ id }: { id: string }): VNode | null {
  // On the home screen, a journey's strip shows them.
  if (!id && currentJourney(records)) return null;
  const party = findCreature(records, id)?.party ?? activeParty(records)?.id ?? '';
  const conditions = conditionsOf(records, party).filter(
    // The home screen has a card for the lights.
    (each) => (id ? !each.who || isBearer(records, each, id) : each.effect !== 'light'),
  );
  return conditions.length > 0 ? <ConditionsButton id={id || party} conditions={conditions} /> : null;
}
