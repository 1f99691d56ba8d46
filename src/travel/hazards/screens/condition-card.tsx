import type { VNode } from 'preact';
import type { Condition } from '../../../characters';
import {
  conditionStateText,
  conditionTitle,
  findCreature,
  removeCondition,
  rollNow,
  stopCondition,
} from '../../../characters';
import { hazardOf, iconOf } from '../../../content/kuyama/hazards/hazards';
import { act, records } from '../../../store';
import { Button, Row } from '../../../ui';
import { sleepItOff, startDrowning, takeDamage } from '../rules/actions';
import { conditionSheet } from './condition-sheet';

export function ConditionCard({ condition, party }: { condition: Condition; party: string }): VNode {
  const { id, who, effect, note, die, over, harms = 'HP', damage } = condition;
  const hazard = hazardOf(condition);
  const title = conditionTitle(records, condition);
  const activeEffect = over ? undefined : effect;
  const canTakeHp = harms === 'HP' && damage > 0 && findCreature(records, who)?.type !== 'dependant';
  return (
    <section class="rows hazards-card" aria-label={title}>
      <Row
        icon={iconOf(condition)}
        title={title}
        detail={[conditionStateText(condition), note].filter(Boolean).join('. ') || hazard?.rule}
        onClick={() => conditionSheet.open(id)}
      >
        <Button look="quiet" onClick={() => act(over ? removeCondition : stopCondition, id)}>
          {over ? (harms === 'HP' ? 'Clear' : 'Recovered') : (hazard?.end ?? 'End')}
        </Button>
      </Row>
      <div class="cluster">
        {canTakeHp && (
          <Button look="danger" hint="House rule" onClick={() => act(takeDamage, id)}>
            Take {damage} HP{!who && ' each'}
          </Button>
        )}
        {die && !over && <Button onClick={() => act(rollNow, id)}>Roll</Button>}
        {activeEffect === 'poison' && <Button onClick={() => act(sleepItOff, party)}>Slept</Button>}
        {activeEffect === 'breath' && <Button onClick={() => act(startDrowning, id)}>Failed Grit</Button>}
      </div>
    </section>
  );
}
