import type { VNode } from 'preact';
import type { StarterList } from '../../../engine';
import { act } from '../../../store';
import { Button, Row, sheet, Toggle } from '../../../ui';
import type { Funnel } from '../records';
import { type FunnelRun, isTicked, tickOff } from '../rules/play';
import { rollResult } from '../rules/results';
import { Bullets } from './prose';
import { LastResult } from './results';

export const listSheet = sheet('funnel-list');

const HINTS = { once: 'each once a session', repeat: 'as often as you like', roll: 'roll, or tap to choose' };

export function Lists({ funnel, starter }: FunnelRun): VNode {
  return (
    <>
      {starter.lists.map((list) => (
        <section key={list.id} class="stack">
          <div class="funnel-head">
            <h2 class="heading">
              {list.title} <small class="muted">{HINTS[list.use]}</small>
            </h2>
            {list.use === 'roll' && (
              <Button
                label={`Roll ${list.title}`}
                onClick={() => act(rollResult, { funnel: funnel.id, from: list.id })}
              >
                Roll
              </Button>
            )}
          </div>
          <Entries funnel={funnel} list={list} />
        </section>
      ))}
    </>
  );
}

export function Entries({
  funnel,
  list: { id, use, entries },
}: {
  funnel: Funnel;
  list: StarterList;
}): VNode {
  if (use === 'repeat') return <Bullets entries={entries} />;
  return (
    <>
      {use === 'roll' && <LastResult funnel={funnel} from={id} />}
      <div class="rows funnel-entries">
        {entries.map((entry, index) =>
          use === 'once' ? (
            <Toggle
              key={index}
              tick
              label={entry}
              on={isTicked(funnel, id, entry)}
              onChange={(on) => act(tickOff, { funnel: funnel.id, list: id, entry, on })}
            />
          ) : (
            <Row
              key={index}
              class="table-row"
              title={
                <>
                  <span>{index + 1}</span> {entry}
                </>
              }
              onClick={() => act(rollResult, { funnel: funnel.id, from: id, total: index + 1 })}
            />
          ),
        )}
      </div>
    </>
  );
}
