import type { VNode } from 'preact';
import { Mouth } from '../../../characters/party/records';
import { hazardOf, iconOf } from '../../../content/kuyama/hazards/hazards';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Row } from '../../../ui/row';
import type { Condition } from '../records';
import { breatheIn, rollNow, sleepItOff, takeDamage } from '../rules/actions';
import { removeCondition, stateOf, stopCondition, titleOf } from '../rules/conditions';
import { conditionSheet } from './condition-sheet';

export function ConditionCard({ condition, party }: { condition: Condition; party: string }): VNode {
  const { id, who, effect, note, die, over, harms = 'HP', damage } = condition;
  const hazard = hazardOf(condition);
  const title = titleOf(records, condition);
  const live = over ? undefined : effect;
  const owed = harms === 'HP' && damage > 0 && !records.find(Mouth, who);
  return (
    <section class="rows hazards-card" aria-label={title}>
      <Row
        icon={iconOf(condition)}
        title={title}
        detail={[stateOf(condition), note].filter(Boolean).join('. ') || hazard?.rule}
        onClick={() => conditionSheet.open(id)}
      >
        <Button look="quiet" onClick={() => act(over ? removeCondition : stopCondition, id)}>
          {over ? (harms === 'HP' ? 'Clear' : 'Recovered') : (hazard?.end ?? 'End')}
        </Button>
      </Row>
      <div class="cluster">
        {owed && (
          <Button look="danger" hint="House rule" onClick={() => act(takeDamage, id)}>
            Take {damage} HP{!who && ' each'}
          </Button>
        )}
        {die && !over && (
          <Button onClick={() => act(rollNow, id)}>{effect === 'light' ? 'Endangered' : 'Roll'}</Button>
        )}
        {live === 'poison' && <Button onClick={() => act(sleepItOff, party)}>Slept</Button>}
        {live === 'breath' && <Button onClick={() => act(breatheIn, id)}>Failed Grit</Button>}
      </div>
    </section>
  );
}
