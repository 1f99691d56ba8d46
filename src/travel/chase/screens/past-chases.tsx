import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Chase } from '../records';
import { chaseTitle, resultText } from '../rules/finish';
import { runnersOf } from '../rules/runners';

const PAGE = 5;

/** Newest first, those still under way among them. */
export function PastChases(): VNode | null {
  const [most, setMost] = useState(PAGE);
  const chases = records.all(Chase);
  if (chases.length === 0) return null;
  return (
    <>
      <h2 class="heading">Earlier</h2>
      <div class="rows">
        {chases
          .slice(-most)
          .reverse()
          .map(({ id, over, round }) => {
            const runners = runnersOf(records, id);
            return (
              <Row
                key={id}
                icon={over ? 'gi:checkered-flag' : 'gi:run'}
                title={chaseTitle(runners)}
                detail={over ? resultText(runners) || 'Called off.' : `Under way, in round ${round}.`}
                to={`/chase?show=${id}`}
              />
            );
          })}
        {chases.length > most && <Row icon="down" title="Show older" onClick={() => setMost(most * 4)} />}
      </div>
    </>
  );
}
