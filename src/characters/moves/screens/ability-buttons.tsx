import type { VNode } from 'preact';
import { joinParts, signed } from '../../../engine';
import { act, records } from '../../../store';
import { Pressable, sheet } from '../../../ui';
import { Character } from '../../party/records';
import { abilitiesOf, modifierOf } from '../../party/rules/abilities';
import { Bonus } from '../records';
import { bonusLabel } from '../rules/bonuses';
import { spendHold } from '../rules/hold';
import { makeMove } from '../rules/roll';
import { freshRoll } from './latest-roll';
import './moves.css';

/** A button for each ability, which rolls it before anyone has said which move it is. */
export default function AbilityButtons({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  const { name } = character;
  const roll = freshRoll(id);
  const abilities = abilitiesOf(records, character);
  return (
    <>
      <div class={`party-modifiers of-${abilities.length}`}>
        {abilities.map((ability) => {
          const modifier = signed(modifierOf(character, ability));
          return (
            <button
              key={ability}
              type="button"
              class={roll?.ability === ability ? `party-rolled ${roll.band}` : undefined}
              aria-label={`Roll ${ability.toUpperCase()} ${modifier} for ${name}`}
              onClick={() => act(makeMove, { id, ability })}
            >
              <small>{ability.toUpperCase()}</small>
              <b>{modifier}</b>
            </button>
          );
        })}
      </div>
      <CarriedBonuses character={character} />
    </>
  );
}

/** Forward, ongoing and hold, while there is any. */
function CarriedBonuses({
  character: { id, name, forward, ongoing, hold },
}: {
  character: Character;
}): VNode | null {
  const words = joinParts(
    forward && `${signed(forward)} forward`,
    ongoing && `${signed(ongoing)} ongoing`,
    ...records.where(Bonus, 'character', id).map((bonus) => bonusLabel(bonus, bonus.lasting)),
    hold && `Hold ${hold}`,
  );
  if (!words) return null;
  return (
    <div class="moves-carried">
      <Pressable label={`${name}: ${words}`} onClick={() => sheet('standing').open(id)}>
        {words}
      </Pressable>
      {hold > 0 && (
        <Pressable label={`Spend 1 of ${name}’s hold`} onClick={() => act(spendHold, id)}>
          Spend 1
        </Pressable>
      )}
    </div>
  );
}
