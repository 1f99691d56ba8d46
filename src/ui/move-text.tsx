import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { BAND_ORDER, BANDS, type Move, moveKey, outcomeOf } from '../engine';
import { GameText } from './game-text';
import { ShellContext } from './shell-context';
import './styles/move-text.css';

/** A move to read: its trigger, outcomes and options, with its book and page. */
export function MoveText({ move }: { move: Move }): VNode {
  const { cite } = useContext(ShellContext);
  const about = moveKey(move);
  return (
    <div class="move-text">
      <p>
        <GameText text={move.text} about={about} />
      </p>
      {move.roll &&
        BAND_ORDER.map((band) => (
          <p key={band} class="move-band">
            <b class={band}>{BANDS[band].range}</b>
            <span>
              <GameText text={outcomeOf(move, band).text} about={about} />
            </span>
          </p>
        ))}
      {move.options && (
        <ul>
          {move.options.map((option) => (
            <li key={option}>
              <GameText text={option} about={about} />
            </li>
          ))}
        </ul>
      )}
      <small class="muted">{cite(move)}</small>
    </div>
  );
}
