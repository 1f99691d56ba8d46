import type { VNode } from 'preact';
import { BANDS } from '../../../content/funnel-world/starters/shapes';
import { BANDS as BAND_NAMES } from '../../../engine/dice/move';
import { act } from '../../../store/client';
import { Button } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import type { StarterMove } from '../records';
import type { Run } from '../rules/play';
import { rollResult } from '../rules/results';
import { Lead } from './lead';
import { LastResult } from './results';

export function MoveCard({ funnel, starter, move }: Run & { move: StarterMove }): VNode {
  const { id, name, text, ability, dice, leads } = move;
  const roll = (from: string): void => act(rollResult, { funnel: funnel.id, from });
  const led = starter.lists.filter((list) => list.use === 'roll' && Object.values(leads).includes(list.id));
  return (
    <article class="card stack funnel-move">
      <div class="funnel-head">
        <div>
          <h2>{name}</h2>
          <p class="muted">{text}</p>
        </div>
        {ability && (
          <Button look="main" label={`Roll ${name}`} onClick={() => sheet('move').open(id)}>
            +{ability.toUpperCase()}
          </Button>
        )}
        {dice && (
          <Button look="main" label={`Roll ${dice} ${move.unit ?? ''}`.trim()} onClick={() => roll(id)}>
            {dice}
          </Button>
        )}
      </div>
      <Lead funnel={funnel} starter={starter} to={leads.text} />
      {ability &&
        BANDS.map((band) => (
          <div key={band} class="funnel-band">
            <b class={band}>{BAND_NAMES[band].range}</b>
            <span>{move[band] || (band === 'miss' && 'Mark XP. The GM makes a move.')}</span>
            <Lead funnel={funnel} starter={starter} to={leads[band]} />
          </div>
        ))}
      {[move, ...led].map((from) => (
        <LastResult key={from.id} funnel={funnel} from={from.id} />
      ))}
    </article>
  );
}
