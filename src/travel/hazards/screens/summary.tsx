import type { VNode } from 'preact';
import { Character } from '../../../characters/party/records';
import { activeParty } from '../../../characters/party/rules/parties';
import { records } from '../../../store/client';
import { Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/icon';
import { sheet } from '../../../ui/navigation';
import { currentJourney } from '../../journey/rules/journey';
import type { Condition } from '../records';
import { conditionsOf, titleOf } from '../rules/conditions';
import './hazards.css';

export function Brief({ id, conditions }: { id: string; conditions: Condition[] }): VNode {
  const words = conditions.map((condition) => {
    const { who, name, die, over, damage, harms = 'HP' } = condition;
    const hurt = damage > 0 && `(${damage} ${harms === 'HP' ? 'damage' : harms})`;
    return [who === id ? name : titleOf(records, condition), die && !over && `d${die}`, hurt]
      .filter(Boolean)
      .join(' ');
  });
  const text = words.join(' · ') || 'No conditions';
  return (
    <Tap
      class={classes('card hazards-brief', conditions.length === 0 && 'idle')}
      label={`Hazards: ${text}`}
      onClick={() => sheet('hazards').open(id)}
    >
      <Icon name="gi:hazard-sign" />
      <span>{text}</span>
    </Tap>
  );
}

/** The active party's conditions, or with an id those that bear on one character. */
export default function Summary({ id }: { id: string }): VNode | null {
  // On the home screen, a journey's strip shows them.
  if (!id && currentJourney(records)) return null;
  const party = records.find(Character, id)?.party ?? activeParty(records)?.id ?? '';
  const conditions = conditionsOf(records, party).filter(({ who }) => !id || !who || who === id);
  return conditions.length > 0 ? <Brief id={id || party} conditions={conditions} /> : null;
}
