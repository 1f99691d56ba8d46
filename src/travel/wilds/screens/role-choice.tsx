import type { VNode } from 'preact';
import { bonusText } from '../../../engine';
import { act, records } from '../../../store';
import { Choice, Slot } from '../../../ui';
import type { Journey } from '../../journey/records';
import { bonusFor, rollersIn, setRole, type TravelMoveId, whoRolls } from '../rules/roll';

interface RoleProps {
  journey: Journey;
  move: TravelMoveId;
}

/** "Olo +1". */
export function roleText({ journey, move }: RoleProps): string | undefined {
  const roller = whoRolls(records, journey, move);
  return roller && `${roller.name} ${bonusText(bonusFor(records, roller.id, move))}`;
}

/** Chooses who makes a roll that is part of a larger step, such as making camp. */
export function RoleChoice({ journey, move, label }: RoleProps & { label: string }): VNode {
  const chosen = whoRolls(records, journey, move);
  return (
    <>
      <Choice
        label={label}
        options={rollersIn(records, journey.party, move).map(
          ({ id, name }) => [id, name, bonusText(bonusFor(records, id, move))] as const,
        )}
        value={chosen?.id}
        onChoose={(who) => act(setRole, { id: journey.id, move, who })}
      />
      {chosen && <Slot name="move-roll" id={`${move}@${chosen.id}`} />}
    </>
  );
}
