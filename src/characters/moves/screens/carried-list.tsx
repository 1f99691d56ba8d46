import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { IconButton, Row } from '../../../ui';
import { findMove } from '../../compendium/rules/character-moves';
import { Bonus } from '../records';
import { bonusLabel, endBonus } from '../rules/bonuses';
import { spendMoveHold } from '../rules/claim';
import { holdsOf } from '../rules/hold';
import { EffectsButton } from './claim-button';

/** The hold that each move gave, with what it buys, and each named forward and ongoing. */
export function CarriedList({ id }: { id: string }): VNode | null {
  const holds = holdsOf(records, id);
  const bonuses = records.where(Bonus, 'character', id);
  if (holds.length + bonuses.length === 0) return null;
  return (
    <div class="rows">
      {holds.map(({ move, amount }) => (
        <div key={move.id}>
          <Row title={`${move.name}: hold ${amount}`} detail={move.options?.join(' · ')} />
          <div class="moves-inset">
            <EffectsButton
              id={id}
              move={move}
              label={`Spend 1 on ${move.name}`}
              effects={move.holdBuys ?? []}
              action={spendMoveHold}
            />
          </div>
        </div>
      ))}
      {bonuses.map((bonus) => (
        <Row
          key={bonus.id}
          title={bonus.name}
          detail={[
            bonusLabel(bonus, bonus.lasting),
            ...(bonus.moves ?? []).flatMap((move) => findMove(move)?.name ?? []),
          ].join(', ')}
        >
          <IconButton icon="close" label={`End ${bonus.name}`} onClick={() => act(endBonus, bonus.id)} />
        </Row>
      ))}
    </div>
  );
}
