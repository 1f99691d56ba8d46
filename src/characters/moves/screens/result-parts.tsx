import type { ComponentChildren, VNode } from 'preact';
import {
  BANDS,
  type Die,
  MISS,
  type Move,
  type Offer,
  type OfferChoice,
  outcomeOf,
  signed,
} from '../../../engine';
import { act, records } from '../../../store';
import { address, Button, DieFace, GameTags, OfferButtons, openSheets, Pressable } from '../../../ui';
import { Foe } from '../../party/records';
import { canAct } from '../../party/rules/creatures';
import { addKnowYourStuff } from '../rules/amend';
import { offersOf } from '../rules/effects';
import type { RolledMove } from '../rules/roll';
import { addedEffects, effectSourceOf, type RollContext, takeRollEffect } from '../rules/roll-effects';
import { recentRolls } from './latest-roll';
import './moves.css';

/** The moves that have something of their own to say about this roll. */
export function describedMoves(roll: RolledMove, moves: readonly Move[]): Move[] {
  return moves.filter(
    (move) => outcomeOf(move, roll.band) !== MISS || addedEffects(records, roll, move).length > 0,
  );
}

/** Leaves out damage that has been rolled, which is shown as a figure. */
export function offersFor(context: RollContext): Offer[] {
  return offersOf(records, effectSourceOf(records, context)).filter(
    ({ key, taken }) => !(taken && key === 'damage'),
  );
}

interface OffersProps extends RollContext {
  /** Some of the roll's offers, in place of all. */
  only?: readonly Offer[];
  children?: ComponentChildren;
}

export function Offers({ only, children, ...context }: OffersProps): VNode {
  // The roll is read again, as a second tap can come before the next render.
  const take = (choice: OfferChoice): void =>
    act(takeRollEffect, {
      ...context,
      roll: recentRolls.value.find(({ entry }) => entry === context.roll.entry) ?? context.roll,
      choice,
    });
  return (
    <OfferButtons offers={only ?? offersFor(context)} onTake={take}>
      {children}
    </OfferButtons>
  );
}

/** The total, who rolled, the band and what was added. `linked` lets each name open its rule, outside a button. */
export function Headline({ roll, linked }: { roll: RolledMove; linked?: boolean }): VNode {
  const { band, total, label, bonuses, tweaks } = roll;
  return (
    <>
      <strong class={`moves-total ${band}`}>{total ?? BANDS[band].range}</strong>
      <span class="moves-who">
        <b>{label}</b>
        <small>
          <span class={band}>{BANDS[band].name}</span>
          {bonuses.map(
            ({ name, by, off }) =>
              !off && [` · ${signed(by)} `, linked ? <GameTags key={name} tags={[name]} /> : name],
          )}
          {tweaks?.map(({ name }) => ` · ${name}`)}
        </small>
      </span>
    </>
  );
}

export function RolledDice({ dice, onKeep }: { dice: readonly Die[]; onKeep: (at: number) => void }): VNode {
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

/** Leads to the fight, where each foe's button takes the roll. */
export function ApplyDamageButton(): VNode | null {
  const foesInView = address.value.pathname === '/fight' && openSheets.value.length === 0;
  if (foesInView || !records.all(Foe).some(canAct)) return null;
  return <Button to="/fight">Apply it</Button>;
}

export function KnowYourStuffButton({ roll }: { roll: RolledMove }): VNode {
  return <Button onClick={() => act(addKnowYourStuff, roll)}>+1 Know Your Stuff</Button>;
}
