import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BANDS } from '../../../engine/dice/move';
import type { Die } from '../../../engine/dice/roll';
import type { Move } from '../../../engine/moves';
import { signed } from '../../../engine/words';
import { act, records, store } from '../../../store/client';
import { isInEffect } from '../../../store/entry';
import { Button, Tap } from '../../../ui/button';
import { DieFace } from '../../../ui/dice';
import { followed } from '../../../ui/followed';
import { sheet } from '../../../ui/navigation';
import { Foe } from '../../fight/records';
import { standing } from '../../fight/rules/foes';
import { keepDamageDie, keepDie, knowYourStuff, mayKnowStuff } from '../rules/amend';
import {
  type Consequence,
  consequencesOf,
  follow,
  MISS,
  missConsequences,
  outcomeOf,
  selectionFor,
} from '../rules/consequences';
import { type CharacterRoll, rollIn } from '../rules/roll';
import './moves.css';

/** How many steps a result outlasts, so that a wound or a boon can come between a roll and its damage. */
const LINGER = 6;

/** The latest roll as it now stands, and the id of its line. */
export const latestRoll = followed((): { roll: CharacterRoll; entry: string } | undefined => {
  const entry = store.tail.value.filter(isInEffect).slice(-LINGER).findLast(rollIn);
  const roll = entry && rollIn(entry);
  return roll && { roll, entry: entry.id };
});

function Offer({ roll, consequence }: { roll: CharacterRoll; consequence: Consequence }): VNode {
  const done = roll.taken.includes(consequence.key);
  // Read afresh, as a second tap can come before the next render.
  const take = (): void => act(follow, { roll: latestRoll()?.roll ?? roll, consequence });
  return (
    <Button icon={done ? 'check' : undefined} disabled={done} onClick={take}>
      {consequence.label}
    </Button>
  );
}

function Thrown({ dice, onKeep }: { dice: readonly Die[]; onKeep: (at: number) => void }): VNode {
  return (
    <span class="moves-dice">
      {dice.map((die, at) =>
        die.dropped ? (
          <Tap key={at} label={`Keep the ${die.value}`} onClick={() => onKeep(at)}>
            <DieFace {...die} />
          </Tap>
        ) : (
          <DieFace key={at} {...die} />
        ),
      )}
    </span>
  );
}

function MoveOutcome({ roll, move, linked }: { roll: CharacterRoll; move: Move; linked: boolean }): VNode {
  const outcome = outcomeOf(move, roll.band);
  const [chosen, choose] = useState<string>();
  const selection = selectionFor(records, roll, move);
  const selected = selection?.options.some(([id]) => id === chosen) ? chosen : selection?.usual;
  // The roll's damage has a line of its own, and a tick on both of two rivals would mislead.
  const offers = consequencesOf(records, roll, move, selected).filter(
    ({ key }) => !(['damage', 'lend'].includes(key) && roll.taken.includes(key)),
  );
  const words = (
    <>
      <b>{move.name}.</b> {outcome.text}
      {linked && outcome.pick && <small> {move.options?.join(' ')}</small>}
    </>
  );
  return (
    <div class="moves-outcome">
      {linked ? (
        <Tap class="moves-words" onClick={() => sheet('move').open(`${move.id}@${roll.character}`)}>
          {words}
        </Tap>
      ) : (
        <p class="moves-words">{outcome.text}</p>
      )}
      {offers.length > 0 && (
        <div class="moves-offers">
          {selection && (
            <select
              aria-label={selection.label}
              value={selected}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              {selection.options.map(([id, name]) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
          {offers.map((offer) => (
            <Offer key={offer.label} roll={roll} consequence={offer} />
          ))}
        </div>
      )}
    </div>
  );
}

interface ResultProps {
  roll: CharacterRoll;
  /** The moves that it may be. */
  moves: readonly Move[];
  /** Names each move, and opens it on a tap. */
  linked?: boolean;
  /** Beside the total. */
  children?: ComponentChildren;
}

/** A character's roll, what it means, and what can be done about it. */
export function Result({ roll, moves, linked = false, children }: ResultProps): VNode {
  const { band, total, label, bonuses, damage } = roll;
  const told = moves.filter((move) => outcomeOf(move, band) !== MISS);
  const offers = missConsequences(records, roll);
  return (
    <section class="moves-result" aria-label="Result">
      <div class="moves-head">
        <strong class={band}>{total ?? BANDS[band].range}</strong>
        <span class="moves-who">
          <b>{label}</b>
          <small>
            <span class={band}>{BANDS[band].name}</span>
            {bonuses.map(({ name, by }) => ` · ${signed(by)} ${name}`)}
            {roll.tweaks?.map(({ name }) => ` · ${name}`)}
          </small>
        </span>
        <Thrown dice={roll.dice} onKeep={(at) => act(keepDie, { roll, at })} />
        {children}
      </div>
      {told.map((move) => (
        <MoveOutcome key={`${move.id}${roll.character}`} roll={roll} move={move} linked={linked} />
      ))}
      {band === 'miss' && told.length === 0 && <p class="moves-words">{MISS.text}</p>}
      {damage && (
        <div class="moves-head">
          <strong>{damage.total}</strong>
          <span class="moves-who">
            <b>damage</b>
            <small>{damage.working === String(damage.total) ? damage.notation : damage.working}</small>
          </span>
          <Thrown dice={damage.dice} onKeep={(at) => act(keepDamageDie, { roll, at })} />
          {standing(records.all(Foe)).length > 0 && (
            <Button onClick={() => sheet('fight').open()}>Deal it</Button>
          )}
        </div>
      )}
      <div class="moves-offers">
        {mayKnowStuff(roll) && <Button onClick={() => act(knowYourStuff, roll)}>+1 Know Your Stuff</Button>}
        {offers.map((offer) => (
          <Offer key={offer.key} roll={roll} consequence={offer} />
        ))}
      </div>
    </section>
  );
}
