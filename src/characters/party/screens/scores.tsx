import type { VNode } from 'preact';
import { capitalised } from '../../../engine';
import { act, records } from '../../../store';
import { Pressable } from '../../../ui';
import { ABILITY_NAMES, type Character } from '../records';
import { abilitiesOf, DEBILITIES } from '../rules/abilities';
import { setDebility } from '../rules/debilities-and-luck';

/** Each score over its debility, as on the playbook. A tap marks or clears it. */
export function Scores({ character }: { character: Character }): VNode {
  return (
    <>
      <h2 class="heading">Scores and debilities</h2>
      <div class="party-scores">
        {abilitiesOf(records, character).map((ability) => {
          const debility = DEBILITIES[ability];
          const on = character[debility] ?? false;
          return (
            <Pressable
              key={ability}
              pressed={on}
              onClick={() => act(setDebility, { id: character.id, ability, on: !on })}
            >
              <small>{ABILITY_NAMES[ability]}</small> <b>{character[ability]}</b>{' '}
              <small class="party-debility">
                {capitalised(debility)}
                {on && ' −1'}
              </small>
            </Pressable>
          );
        })}
      </div>
    </>
  );
}
