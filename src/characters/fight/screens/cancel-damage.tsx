import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { OfferButtons } from '../../../ui';
import { characterMoves } from '../../compendium/rules/character-moves';
import { damageTakenModifiers } from '../../moves/rules/armor';
import { claimMove, questionOf } from '../../moves/rules/claim';
import type { Creature } from '../../party/rules/creatures';

/** What a creature's moves let it do in place of taking damage, with a button where that has a price. */
export function CancelDamage({ creature, onDone }: { creature: Creature; onDone: () => void }): VNode {
  const { id, type } = creature;
  const moves = type === 'character' ? characterMoves(records, id) : [];
  const button = (name: string): VNode | undefined => {
    const move = moves.find((one) => one.name === name);
    const [effect] = move?.gives?.effects ?? [];
    if (!move?.gives || !effect) return undefined;
    const { label, effects } = move.gives;
    const offer = {
      key: move.id,
      label,
      effect,
      taken: false,
      question: questionOf(records, { id, move }, effects),
    };
    return (
      <OfferButtons offers={[offer]} onTake={({ target }) => act(claimMove, { id, move, target }, onDone)} />
    );
  };
  return (
    <>
      {damageTakenModifiers(records, creature).map(
        ({ name, reminder }) =>
          reminder && (
            <div key={name} class="stack">
              <p>
                <b>
                  {creature.name}, {name}.
                </b>{' '}
                {reminder}
              </p>
              {button(name)}
            </div>
          ),
      )}
    </>
  );
}
