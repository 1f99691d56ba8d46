import type { VNode } from 'preact';
import { BANDS, grouped, joinParts } from '../../../engine';
import { classes, Dice } from '../../../ui';
import type { TableRoll } from '../rules/rolls';
import './table.css';

/** The total, whose it is, and the dice. */
export function RollLine({ roll }: { roll: TableRoll }): VNode {
  const { id, player, label, dice, total, band, typedIn } = roll;
  return (
    <div class="table-roll">
      <strong class={classes('table-total', band)}>
        {total === undefined ? band && BANDS[band].range : grouped(total).replace('-', '−')}
      </strong>
      <span class="table-words">
        <b class="truncated">
          {player ?? 'The GM'}
          {typedIn && <i> · typed in</i>}
        </b>
        <small class="truncated">{joinParts(label, band && BANDS[band].name)}</small>
      </span>
      <Dice roll={id} dice={dice} />
    </div>
  );
}
