import type { VNode } from 'preact';
import { type HeldModifier, type Move, type MoveAttempt, signed, toggled } from '../../../engine';
import { records } from '../../../store';
import { Toggle } from '../../../ui';
import { findCreature } from '../../party/rules/creatures';
import { allModifiersOf, modifiersOf } from '../rules/modifiers';
import { modifiersOffered } from '../rules/roll';
import { hasSwitch } from '../rules/switches';
import { ModifierSwitches, modifierText } from './modifier-switches';

export function ReminderLines({ modifiers }: { modifiers: readonly HeldModifier[] }): VNode {
  return (
    <>
      {modifiers.map(
        ({ name, reminder }) =>
          reminder && (
            <p key={name} class="moves-words">
              <b>{name}.</b> {reminder}
            </p>
          ),
      )}
    </>
  );
}

/** What the character's other moves have to say about this one, whatever its result. */
export function Reminders({ id, move }: { id: string | undefined; move: string }): VNode {
  const creature = findCreature(records, id);
  const modifiers = creature ? modifiersOf(records, creature, { to: 'result', move }) : [];
  return <ReminderLines modifiers={modifiers.filter(({ onTwelve }) => !onTwelve)} />;
}

function damageModifiers(id: string | undefined, move: Move): HeldModifier[] {
  const creature = findCreature(records, id);
  const doesDamage = Object.values(move.outcomes ?? {}).some(({ effects }) =>
    effects?.some(({ does }) => does === 'damage'),
  );
  return (creature?.type === 'character' && doesDamage ? allModifiersOf(records, creature) : []).filter(
    ({ to, moves, exceptMoves }) =>
      (to === 'damage' || to === 'piercing') &&
      (moves?.includes(move.id) ?? true) &&
      !exceptMoves?.includes(move.id),
  );
}

export type Ticks = Required<Pick<MoveAttempt, 'confirmed' | 'off'>>;

interface RollModifiersProps {
  move: Move;
  attempt: MoveAttempt & Ticks;
  onChange: (ticks: Ticks) => void;
}

/** A tick box for each thing that changes the roll or its damage, or could. */
export function RollModifiers({ move, attempt, onChange }: RollModifiersProps): VNode {
  const { id = '', confirmed, off } = attempt;
  const own = modifiersOffered(records, { ...attempt, modifiers: [] });
  const ticked = [...own, ...(attempt.modifiers ?? []).filter(({ when }) => when)].filter(
    (one: HeldModifier, at, all) =>
      one.confirmed === undefined && one.by !== 0 && all.findIndex(({ name }) => name === one.name) === at,
  );
  return (
    <>
      {ticked.length > 0 && (
        <div class="rows">
          {ticked.map((modifier) => {
            const { name, by, when } = modifier;
            return (
              <Toggle
                key={name}
                tick
                label={when ? (by ? `${name}: ${signed(by)}` : name) : modifierText(modifier)}
                detail={when === name ? undefined : when}
                on={when ? confirmed.includes(name) : !off.includes(name)}
                onChange={(on) =>
                  onChange(
                    when
                      ? { off, confirmed: toggled(confirmed, name, on) }
                      : { confirmed, off: toggled(off, name, !on) },
                  )
                }
              />
            );
          })}
        </div>
      )}
      <ModifierSwitches
        id={id}
        modifiers={own.filter((one) => hasSwitch(one) && one.confirmed !== undefined)}
      />
      <ModifierSwitches id={id} heading="Damage" modifiers={damageModifiers(id, move)} />
    </>
  );
}
