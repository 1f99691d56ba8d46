import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, EmptyState, PlayersScreen } from '../../../ui';
import { hostLink } from '../../link/devices';
import { NOTHING } from '../rules/view';
import { callGmsWindow } from '../second-window';
import { displayed } from '../state';
import { RollLine } from './roll-line';
import { ShownView } from './shown';

function HowToBegin(): VNode {
  const link = hostLink.value;
  if (link?.role?.type === 'display' && !link.ended)
    return (
      <EmptyState icon="gi:candle-light" title="Nothing to show yet">
        On the GM’s device, open the live link and choose what the display shows: the party, a map, the chase,
        the last roll or a handout.
      </EmptyState>
    );
  return (
    <EmptyState icon="gi:candle-light" title="A screen for the whole table">
      Pair this device with the GM’s as a display. On the GM’s laptop, keep Rushlight open in another window,
      and no pairing is needed.
    </EmptyState>
  );
}

export default function DisplayScreen(): VNode {
  useEffect(callGmsWindow, []);
  const link = hostLink.value;
  const { view, roll } = (link && !link.ended && displayed.value) || { view: NOTHING };
  const isLost = !link || link.state === 'lost';
  const footer = isLost ? (
    <div class="inline">
      {link && <p class="miss">{link.problem ?? 'The link to the GM is lost.'}</p>}
      <Button to="/link?join=1">Pair this device</Button>
    </div>
  ) : (
    roll && view.type !== 'roll' && <RollLine roll={roll} />
  );
  return (
    <PlayersScreen title={view.title} leaveTo="/link" tools={footer}>
      {view.type === 'roll' && roll ? (
        <div class="table-shown table-large-roll" aria-live="polite">
          <RollLine roll={roll} />
        </div>
      ) : 'content' in view ? (
        <ShownView view={view} />
      ) : (
        <div class="table-shown">
          {view.type === 'roll' ? (
            <EmptyState icon="gi:rolling-dices" title="No roll yet">
              The next one appears here.
            </EmptyState>
          ) : (
            <HowToBegin />
          )}
        </div>
      )}
    </PlayersScreen>
  );
}
