import type { VNode } from 'preact';
import { BAND_ORDER, BANDS, type StarterMove } from '../../../engine';
import { act } from '../../../store';
import { Button, GameText, sheet } from '../../../ui';
import type { FunnelRun } from '../rules/play';
import { rollResult } from '../rules/results';
import { ListButton } from './list-button';
import { LastResult } from './results';

export function MoveCard({ funnel, starter, move }: FunnelRun & { move: StarterMove }): VNode {
  const { id, name, text, ability, dice, leads } = move;
  const roll = (): void => act(rollResult, { funnel: funnel.id, from: id });
  const rolledLists = starter.lists.filter(
    (list) => list.use === 'roll' && Object.values(leads).includes(list.id),
  );
  return (
    <article class="card stack funnel-move">
      <div class="funnel-head">
        <div>
          <h2>{name}</h2>
          <p class="muted">
            <GameText text={text} />
          </p>
        </div>
        {ability && (
          <Button look="main" label={`Roll ${name}`} onClick={() => sheet('move').open(id)}>
            +{ability.toUpperCase()}
          </Button>
        )}
        {dice && (
          <Button look="main" label={`Roll ${dice} ${move.unit ?? ''}`.trim()} onClick={roll}>
            {dice}
          </Button>
        )}
      </div>
      <ListButton funnel={funnel} starter={starter} to={leads.text} />
      {ability &&
        BAND_ORDER.map((band) => (
          <div key={band} class="funnel-band">
            <b class={band}>{BANDS[band].range}</b>
            <span>{move[band] || (band === 'miss' && 'Mark XP. The GM makes a move.')}</span>
            <ListButton funnel={funnel} starter={starter} to={leads[band]} />
          </div>
        ))}
      {[move, ...rolledLists].map((from) => (
        <LastResult key={from.id} funnel={funnel} from={from.id} />
      ))}
    </article>
  );
}
