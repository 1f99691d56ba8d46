import type { VNode } from 'preact';
import { activeParty, conditionsOf, findCreature, lightsOf, Party } from '../../../characters';
import { act, records } from '../../../store';
import { Button, EmptyState, Sheet, sheet } from '../../../ui';
import { DURATIONS, type Duration, wait } from '../rules/actions';
import { ConditionCard } from './condition-card';
import { ConditionSheet } from './condition-sheet';
import { HazardButtons } from './hazard-buttons';
import './hazards.css';

const handle = sheet('hazards');

/** `id` is a party, or a creature to select. Anything else means the active party. */
export default function HazardsSheet({ id }: { id: string }): VNode {
  const bearer = findCreature(records, id);
  const party = (records.find(Party, bearer?.party ?? id) ?? activeParty(records))?.id;
  if (!party) {
    return (
      <Sheet of={handle} title="Hazards" button={{ text: 'Gather a party', to: '/party' }}>
        <EmptyState icon="gi:hazard-sign" title="No one to endanger">
          Lights and conditions belong to a party.
        </EmptyState>
      </Sheet>
    );
  }
  const conditions = conditionsOf(records, party)
    .filter(({ effect }) => effect !== 'light')
    .reverse();
  const clock = (
    <fieldset class="hazards-clock">
      <legend>Let time pass</legend>
      {(Object.keys(DURATIONS) as Duration[]).map((span) => (
        <Button
          key={span}
          look={span === '10 min' ? 'main' : undefined}
          onClick={() => act(wait, { party, span })}
        >
          {span}
        </Button>
      ))}
    </fieldset>
  );
  return (
    <>
      <Sheet of={handle} title="Hazards" wide dock={clock}>
        <div class="panes">
          <div class="stack">
            {conditions.length + lightsOf(records, party).length === 0 && (
              <p class="muted">Nothing burns and no one ails. Light a torch, or pick a hazard.</p>
            )}
            {conditions.map((condition) => (
              <ConditionCard key={condition.id} condition={condition} party={party} />
            ))}
          </div>
          <HazardButtons party={party} who={bearer?.id} />
        </div>
      </Sheet>
      <ConditionSheet party={party} />
    </>
  );
}
