import type { ComponentChildren, VNode } from 'preact';
import {
  BANDS,
  type Die,
  MISS,
  type Move,
  type OfferChoice,
  outcomeOf,
  signed,
  withStop,
} from '../../../engine';
import { act, records } from '../../../store';
import { Button, DieFace, OfferButtons, Pressable, Slot, sheet } from '../../../ui';
import { Foe } from '../../party/records';
import { canAct } from '../../party/rules/creatures';
import {
  addKnowYourStuff,
  canAddKnowYourStuff,
  keepDamageDie,
  keepDie,
  switchBonus,
  switchDamageBonus,
} from '../rules/amend';
import { offersOf } from '../rules/effects';
import { type RollBonus, type RolledMove, rollerOf } from '../rules/roll';
import { addedEffects, effectSourceOf, type RollContext, takeRollEffect } from '../rules/roll-effects';
import { recentRolls } from './latest-roll';
import { Reminders } from './roll-modifiers';
import './moves.css';

function Offers({ children, ...context }: RollContext & { children?: ComponentChildren }): VNode {
  // Damage that has been rolled has a line of its own.
  const offers = offersOf(records, effectSourceOf(records, context)).filter(
    ({ key, taken }) => !(taken && key === 'damage'),
  );
  // The roll is read again, as a second tap can come before the next render.
  const take = (choice: OfferChoice): void =>
    act(takeRollEffect, {
      ...context,
      roll: recentRolls.value.find(({ entry }) => entry === context.roll.entry) ?? context.roll,
      choice,
    });
  return (
    <OfferButtons offers={offers} onTake={take}>
      {children}
    </OfferButtons>
  );
}

function RolledDice({ dice, onKeep }: { dice: readonly Die[]; onKeep: (at: number) => void }): VNode {
  return (
    <span class="moves-dice">
      {dice.map((die, at) =>
        die.dropped ? (
          <Pressable key={at} label={`Keep the ${die.value}`} onClick={() => onKeep(at)}>
            <DieFace {...die} />
          </Pressable>
        ) : (
          <DieFace key={at} {...die} />
        ),
      )}
    </span>
  );
}

/** What was added, each a button that takes it out of the total or puts it back. The ability itself stays. */
function BonusButtons({
  bonuses = [],
  ability,
  onSwitch,
}: {
  bonuses?: readonly RollBonus[];
  ability?: string;
  onSwitch: (at: number) => void;
}): VNode | null {
  const buttons = bonuses.flatMap(({ name, by, off }, at) =>
    name === ability?.toUpperCase() ? (
      []
    ) : (
      <Button
        key={at}
        look="quiet"
        label={`Count ${signed(by)} ${name}`}
        pressed={!off}
        onClick={() => onSwitch(at)}
      >
        {signed(by)} {name}
      </Button>
    ),
  );
  return buttons.length > 0 ? <div class="moves-parts">{buttons}</div> : null;
}

function MoveOutcome({ roll, move, linked }: { roll: RolledMove; move: Move; linked: boolean }): VNode {
  const outcome = outcomeOf(move, roll.band);
  const words = (
    <>
      <b>{move.name}.</b> {outcome.text}
      {linked && outcome.pick && <small> {move.options?.map(withStop).join(' ')}</small>}
    </>
  );
  return (
    <div class="moves-outcome">
      {linked ? (
        <Pressable class="moves-words" onClick={() => sheet('move').open(`${move.id}@${roll.character}`)}>
          {words}
        </Pressable>
      ) : (
        <p class="moves-words">{outcome.text}</p>
      )}
      {linked && <Reminders id={rollerOf(roll)} move={move.id} />}
      <Offers roll={roll} move={move} />
    </div>
  );
}

interface ResultProps {
  roll: RolledMove;
  /** The moves that it may be. */
  moves: readonly Move[];
  /** Names each move, and opens it on a tap. */
  linked?: boolean;
  leader?: string;
  /** Beside the total. */
  children?: ComponentChildren;
}

/** A rolled move, with its outcome and the effects that it offers. */
export function Result({ roll, moves, linked = false, leader, children }: ResultProps): VNode {
  const { band, total, label, bonuses, damage } = roll;
  const described = moves.filter(
    (move) => outcomeOf(move, band) !== MISS || addedEffects(records, roll, move).length > 0,
  );
  return (
    <section class="surface moves-result" aria-label="Result">
      <div class="inline moves-head">
        <strong class={band}>{total ?? BANDS[band].range}</strong>
        <span class="moves-who">
          <b>{label}</b>
          <small>
            <span class={band}>{BANDS[band].name}</span>
            {bonuses.map(({ name, by, off }) => !off && ` · ${signed(by)} ${name}`)}
            {roll.tweaks?.map(({ name }) => ` · ${name}`)}
          </small>
        </span>
        <RolledDice dice={roll.dice} onKeep={(at) => act(keepDie, { roll, at })} />
        {children}
      </div>
      {total !== undefined && !damage && (
        <BonusButtons
          bonuses={bonuses}
          ability={roll.ability}
          onSwitch={(at) => act(switchBonus, { roll, at })}
        />
      )}
      {described.map((move) => (
        <MoveOutcome key={`${move.id}${roll.character}`} roll={roll} move={move} linked={linked} />
      ))}
      {band === 'miss' && (
        <div class="inline">
          {described.length === 0 && <p class="moves-words">{MISS.text}</p>}
          <Slot name="miss" />
        </div>
      )}
      {damage && (
        <div class="inline moves-head">
          <strong>{damage.total}</strong>
          <span class="moves-who">
            <b>damage</b>
            <small>{damage.working === String(damage.total) ? damage.notation : damage.working}</small>
          </span>
          <RolledDice dice={damage.dice} onKeep={(at) => act(keepDamageDie, { roll, at })} />
          {records.all(Foe).some(canAct) && <Button onClick={() => sheet('fight').open()}>Deal it</Button>}
        </div>
      )}
      <BonusButtons bonuses={damage?.bonuses} onSwitch={(at) => act(switchDamageBonus, { roll, at })} />
      <Offers roll={roll} leader={leader}>
        {canAddKnowYourStuff(roll) && (
          <Button onClick={() => act(addKnowYourStuff, roll)}>+1 Know Your Stuff</Button>
        )}
      </Offers>
    </section>
  );
}
