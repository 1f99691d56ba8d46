import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { moveText } from '../../../engine/dice/move';
import { signed } from '../../../engine/words';
import { act, records, store } from '../../../store/client';
import { isInEffect } from '../../../store/entry';
import { Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { sheet } from '../../../ui/navigation';
import { spendHold } from '../../moves/rules/hold';
import { rollIn } from '../../moves/rules/roll';
import type { Character } from '../records';
import { abilitiesOf, modifierOf } from '../rules/abilities';
import { type AbilityRoll, rollAbility } from '../rules/character';
import './modifiers.css';

const justRolled = computed(() => {
  const last = store.tail.value.at(-1);
  return last && isInEffect(last) ? rollIn(last) : undefined;
});

/** The roll that this character has just made, if that was the last step. */
export function freshRoll(id: string): AbilityRoll | undefined {
  const roll = justRolled.value;
  return roll?.character === id ? roll : undefined;
}

export function RollText({ roll }: { roll: AbilityRoll }): VNode {
  return (
    <small>
      <strong class={roll.band}>{moveText(roll)}</strong> · {roll.working}
    </small>
  );
}

export function Modifiers({ character }: { character: Character }): VNode {
  const { id, name } = character;
  const roll = freshRoll(id);
  return (
    <>
      <div class="party-modifiers">
        {abilitiesOf(records, character).map((ability) => {
          const modifier = signed(modifierOf(character, ability));
          return (
            <Tap
              key={ability}
              class={classes(roll?.ability === ability && `party-rolled ${roll.band}`)}
              label={`Roll ${ability.toUpperCase()} ${modifier} for ${name}`}
              onClick={() => act(rollAbility, { id, ability })}
            >
              <small>{ability.toUpperCase()}</small>
              <b>{modifier}</b>
            </Tap>
          );
        })}
      </div>
      <Carried character={character} />
    </>
  );
}

/** Forward, ongoing and hold, while there is any. */
function Carried({
  character: { id, name, forward, ongoing, hold },
}: {
  character: Character;
}): VNode | null {
  const words = [
    forward && `${signed(forward)} forward`,
    ongoing && `${signed(ongoing)} ongoing`,
    hold && `Hold ${hold}`,
  ]
    .filter(Boolean)
    .join(' · ');
  if (!words) return null;
  return (
    <div class="party-carried">
      <Tap label={`${name}: ${words}`} onClick={() => sheet('standing').open(id)}>
        {words}
      </Tap>
      {hold > 0 && (
        <Tap label={`Spend 1 of ${name}’s hold`} onClick={() => act(spendHold, id)}>
          Spend 1
        </Tap>
      )}
    </div>
  );
}
