import type { ComponentChildren, VNode } from 'preact';
import { MISS, type Move, outcomeOf, signed, withStop } from '../../../engine';
import { act, records } from '../../../store';
import { Button, GameText, Pressable, Slot, sheet } from '../../../ui';
import { canAddKnowYourStuff, keepDamageDie, keepDie, switchBonus, switchDamageBonus } from '../rules/amend';
import { type RollBonus, type RolledMove, rollerOf } from '../rules/roll';
import { twelveClauses } from '../rules/roll-effects';
import {
  ApplyDamageButton,
  describedMoves,
  Headline,
  KnowYourStuffButton,
  Offers,
  RolledDice,
} from './result-parts';
import { ReminderLines, Reminders } from './roll-modifiers';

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
        <p class="moves-words">
          <GameText text={outcome.text} />
        </p>
      )}
      {linked && <Reminders id={rollerOf(roll)} move={move.id} />}
      <ReminderLines modifiers={twelveClauses(records, roll, move)} />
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
  const { band, total, bonuses, damage } = roll;
  const described = describedMoves(roll, moves);
  return (
    <section class="surface moves-result" aria-label="Result">
      <div class="inline">
        <Headline roll={roll} linked />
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
          {described.length === 0 && (
            <p class="moves-words">
              <GameText text={MISS.text} />
            </p>
          )}
          <Slot name="miss" />
        </div>
      )}
      {damage && (
        <div class="inline">
          <strong class="moves-total">{damage.total}</strong>
          <span class="moves-who">
            <b>damage</b>
            <small>{damage.working === String(damage.total) ? damage.notation : damage.working}</small>
          </span>
          <RolledDice dice={damage.dice} onKeep={(at) => act(keepDamageDie, { roll, at })} />
          <ApplyDamageButton />
        </div>
      )}
      <BonusButtons bonuses={damage?.bonuses} onSwitch={(at) => act(switchDamageBonus, { roll, at })} />
      <Offers roll={roll} leader={leader}>
        {canAddKnowYourStuff(roll) && <KnowYourStuffButton roll={roll} />}
      </Offers>
    </section>
  );
}
