import { Fragment, type VNode } from 'preact';
import type { Chase, Fate, Runner } from '../records';
import { FORECAST_ROUNDS, forecast } from '../rules/forecast';
import { namesText } from '../rules/runners';

const VERBS: Record<Fate, [one: string, many: string]> = {
  caught: ['is caught', 'are caught'],
  escaped: ['escapes', 'escape'],
  won: ['wins', 'win'],
  tied: ['ties', 'tie'],
  out: ['drops out', 'drop out'],
};

export function Forecast({ chase, runners: field }: { chase: Chase; runners: Runner[] }): VNode {
  const { fates, ends } = forecast(chase, field);
  const tested = chase.tested && fates.some(({ fate }) => fate === 'caught');
  return (
    <p class="chase-forecast">
      If everyone just runs{tested && ' and no one slips free'}
      {fates.map(({ round, fate, runners }, at) => (
        <Fragment key={`${round}/${fate}`}>
          {at > 0 && ends && at === fates.length - 1 ? ' and ' : ', '}
          <b>{namesText(runners, 2)}</b> {VERBS[fate][runners.length > 1 ? 1 : 0]}{' '}
          {round === chase.round ? 'this round' : `in round ${round}`}
        </Fragment>
      ))}
      {!ends && `, ${fates.length > 0 ? 'and ' : ''}it goes on for more than ${FORECAST_ROUNDS} rounds`}.
    </p>
  );
}
