import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { activeParty, foodSupplyOf } from '../../../characters';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Button, classes, go, Input, param, Stepper, useDraft } from '../../../ui';
import { DISTANCE_LIMIT } from '../../journey/records';
import { proposeRoute, routeEndsOf } from '../../journey/rules/route';
import { startKuyamaJourney } from '../rules/day';
import { forecastJourney, type TravelSettings } from '../rules/pace';
import { FoodCounters, SettingsFields } from './settings-fields';

const BLANK_PLAN: TravelSettings & { name: string; km: number; route?: string } = {
  name: '',
  km: 100,
  pace: 'foot',
  ground: 'unknown',
  season: 0,
};

export default function KuyamaSetup(): VNode {
  const [plan, setPlan] = useDraft('kuyama-plan', BLANK_PLAN);
  const change = (patch: Partial<typeof plan>): void => setPlan({ ...plan, ...patch });
  const { route: proposedFor = '', ...chosen } = plan;
  const ends = routeEndsOf(records, param('from').value, param('to').value);
  const route = ends.to ? `${ends.from} ${ends.to}` : '';
  useLayoutEffect(() => {
    if (route === proposedFor) return;
    const { km = plan.km, name, safe } = proposeRoute(records, ends);
    change({ route, name, km, ground: safe ? 'safe' : 'unknown' });
  }, [route]);
  const start = (): void =>
    act(startKuyamaJourney, { ...chosen, ...ends }, () => {
      setPlan(undefined);
      go('/travel', { replace: true });
    });
  const party = activeParty(records);
  const { days, short, food } = forecastJourney(plan, plan.km, party && foodSupplyOf(records, party.id).days);
  return (
    <>
      <div class="panes">
        <div class="stack">
          <Input
            label="Where to"
            placeholder="Parts unknown"
            value={plan.name}
            onInput={(name) => change({ name })}
          />
          <Stepper
            label="Kilometres"
            value={plan.km}
            max={DISTANCE_LIMIT}
            step={10}
            onChange={(km) => change({ km })}
          />
          <p class="card figure" aria-live="polite">
            <b>{plan.km > 0 ? `About ${counted(days, 'day')}` : 'No set end'}</b>
            <small class={classes(short > 0 && 'miss')}>{food}</small>
          </p>
          {party && <FoodCounters party={party} />}
        </div>
        <div class="stack">
          <SettingsFields settings={plan} onChange={change} />
        </div>
      </div>
      <div class="cluster kuyama-dock">
        <Button look="main" onClick={start}>
          Start
        </Button>
      </div>
    </>
  );
}
