import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { activeParty, foodSupplyOf, livingCharactersIn, Party, RATION_LIMIT } from '../../../characters';
import { counted, edit } from '../../../engine';
import { act, records } from '../../../store';
import {
  Button,
  Choice,
  EmptyState,
  go,
  IconButton,
  Input,
  param,
  Screen,
  Slot,
  Stepper,
  useDraft,
} from '../../../ui';
import type { Journey } from '../../journey/records';
import { routeEndsOf } from '../../journey/rules/route';
import type { WildsTravel } from '../records';
import { proposeWildsRoute, startWildsJourney } from '../rules/travel';

export const DAY_LIMIT = 365;
export const PACES = [
  [1, 'On foot'],
  [1.5, 'Mounted', '×1½'],
  [2, 'Pushing', '×2'],
] as const;
const BLANK_PLAN = { route: '', name: '', days: 3, safe: false, pace: 1 as WildsTravel['pace'] };

export function ChaseLink(): VNode {
  return <IconButton icon="gi:run" caption label="Chase" to="/chase" />;
}

export function SetupScreen(): VNode {
  const [procedure, setProcedure] = useDraft<Journey['procedure']>('travel/procedure', 'wilds');
  const [plan, setPlan] = useDraft('travel/plan', BLANK_PLAN);
  const change = (patch: Partial<typeof plan>): void => setPlan({ ...plan, ...patch });
  const ends = routeEndsOf(records, param('from').value, param('to').value);
  const route = ends.to ? `${ends.from} ${ends.to}` : '';
  useLayoutEffect(() => {
    if (route === (plan.route ?? '')) return;
    const { days = plan.days, name, safe } = proposeWildsRoute(records, ends);
    change({ route, name, safe, days: Math.min(days, DAY_LIMIT) });
  }, [route]);
  const party = activeParty(records)?.id ?? '';
  const screen = (dock: ComponentChildren, body: ComponentChildren): VNode => (
    <Screen title="Travel" actions={<ChaseLink />} dock={dock}>
      {body}
    </Screen>
  );
  if (livingCharactersIn(records, party).length === 0)
    return screen(
      <Button look="main" to="/party">
        Gather a party
      </Button>,
      <EmptyState icon="gi:boots" title="The road is waiting">
        Once there is a party, its days, distance, food and camps are kept here.
      </EmptyState>,
    );
  const { stock, rations, provisions, rationsADay } = foodSupplyOf(records, party);
  const days = Math.ceil(plan.days / plan.pace);
  const lacking = (days - provisions) * rationsADay - rations;
  const start = (): void =>
    act(startWildsJourney, { ...plan, ...ends, party }, () => {
      setPlan(undefined);
      go('/travel', { replace: true });
    });
  return screen(
    procedure === 'wilds' && (
      <Button look="main" onClick={start}>
        Start
      </Button>
    ),
    <>
      <Slot name="kept-results" id={party} />
      <Choice
        label="Procedure"
        options={[
          ['wilds', 'The Perilous Wilds'],
          ['kuyama', 'Kuyama'],
        ]}
        value={procedure}
        onChoose={setProcedure}
      />
      <Slot name="journey-ends" />
      {procedure === 'kuyama' ? (
        <Slot name="journey-setup" />
      ) : (
        <div class="panes">
          <div class="stack">
            <Input
              label="Where to"
              placeholder="Parts unknown"
              value={plan.name}
              onInput={(name) => change({ name })}
            />
            <Choice
              label="Route"
              options={[
                [false, 'Perilous', 'camp each night'],
                [true, 'Safe', 'eat on arrival'],
              ]}
              value={plan.safe}
              onChoose={(safe) => change({ safe })}
            />
            <Choice label="Pace" options={PACES} value={plan.pace} onChoose={(pace) => change({ pace })} />
            <Stepper
              label="Days on foot"
              value={plan.days}
              max={DAY_LIMIT}
              onChange={(days) => change({ days })}
            />
          </div>
          <div class="stack">
            <p class="card figure">
              <b>{days > 0 ? counted(days, 'day') : 'No set end'}</b>
              <span class={lacking > 0 ? 'miss' : 'muted'}>
                {days > 0 ? `Takes ${counted(days * rationsADay, 'ration')}` : `${rationsADay} a day`}, and
                the party has {rations}
                {provisions > 0 && ` and ${counted(provisions, 'provision')}`}
                {lacking > 0 && `. That is ${lacking} short`}.
              </span>
            </p>
            <Stepper
              label="Rations in stock"
              value={stock}
              max={RATION_LIMIT}
              onChange={(to) => act(edit(Party, party, { rations: to }, `${counted(to, 'ration')} in stock`))}
            />
          </div>
        </div>
      )}
    </>,
  );
}
