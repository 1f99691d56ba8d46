import type { ComponentChildren, VNode } from 'preact';
import { cite } from '../../../engine/books';
import { BANDS } from '../../../engine/dice/move';
import type { Move } from '../../../engine/moves';
import { signed } from '../../../engine/words';
import { act, records, store } from '../../../store/client';
import { isInEffect } from '../../../store/entry';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { useDraft } from '../../../ui/use-draft';
import { type Consequence, follow, missConsequences, outcomeOf } from '../../moves/rules/consequences';
import { type CharacterRoll, rollIn } from '../../moves/rules/roll';
import { activeParty, livingIn } from '../../party/rules/parties';
import './followers.css';

/** The latest roll, if it was of this move and by this follower. */
export function lastRollOf(move: Move, follower?: string): CharacterRoll | undefined {
  const roll = store.tail.value.filter(isInEffect).slice(-3).map(rollIn).findLast(Boolean);
  return roll?.move === move.id && roll.follower === follower ? roll : undefined;
}

/** The character who gives the orders, kept from move to move, and the control that picks them. */
export function useLeader(): [who: string | undefined, picker: VNode | false] {
  const [chosen, choose] = useDraft('followers/leader', '');
  const living = livingIn(records, activeParty(records)?.id ?? '');
  const who = (living.find(({ id }) => id === chosen) ?? living[0])?.id;
  const options = living.map(({ id, name }) => [id, name] as const);
  return [
    who,
    living.length > 1 && <Choice label="Who leads" options={options} value={who} onChoose={choose} />,
  ];
}

export function MoveText({ move }: { move: Move }): VNode {
  return (
    <p>
      {move.text} <small class="muted">{cite(move)}</small>
    </p>
  );
}

interface ResultProps {
  move: Move;
  roll: CharacterRoll;
  /** Who marks XP on a miss. */
  who?: string;
  offers?: Consequence[];
  children?: ComponentChildren;
}

export function MoveResult({ move, roll, who = '', offers = [], children }: ResultProps): VNode {
  const { band, total, working, bonuses, taken } = roll;
  const { text, pick } = outcomeOf(move, band);
  return (
    <section class="card stack followers-result" aria-label="Result">
      <div class="followers-line">
        <strong class={band}>{total ?? BANDS[band].range}</strong>
        <p>
          <b>{text}</b>
          <br />
          <small class="muted">
            {working}
            {bonuses.map(({ name, by }) => ` · ${signed(by)} ${name}`)}
          </small>
        </p>
      </div>
      {pick && (
        <ul>
          {move.options?.map((option) => (
            <li key={option}>{option}</li>
          ))}
        </ul>
      )}
      <div class="cluster">
        {[...offers, ...missConsequences(records, { ...roll, character: roll.character || who })].map(
          (consequence) => (
            <Button
              key={consequence.key}
              disabled={taken.includes(consequence.key)}
              onClick={() => act(follow, { roll: lastRollOf(move, roll.follower) ?? roll, consequence })}
            >
              {consequence.label}
            </Button>
          ),
        )}
        {children}
      </div>
    </section>
  );
}
