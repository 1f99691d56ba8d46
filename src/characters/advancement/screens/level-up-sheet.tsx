import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { act } from '../../../store';
import { Sheet, Slot, useDraft } from '../../../ui';
import type { Character } from '../../party/records';
import { hasXpToAdvance, type RaisableAbility } from '../rules/advance';
import { levelUp, type MovePlan } from '../rules/level-up';
import { costText, levelSheet, ScoreChoice } from './level-controls';
import { MoveChoice } from './move-choice';

export function LevelUpSheet({ character }: { character: Character }): VNode {
  const { id, name, level } = character;
  const [plan, setPlan] = useDraft<MovePlan & { raise?: RaisableAbility }>(`level/${id}`, { move: '' });
  const finish = (): void =>
    act(levelUp, { id, ...plan, waive: !hasXpToAdvance(character) }, () => {
      levelSheet.close();
      setPlan(undefined);
    });
  return (
    <Sheet
      of={levelSheet}
      title={`${name}: level ${level + 1}`}
      button={{ text: 'Level Up', hint: costText(character), onClick: finish }}
    >
      <ScoreChoice
        character={character}
        value={plan.raise}
        onChoose={(raise) => setPlan({ ...plan, raise })}
      />
      <MoveChoice character={character} plan={plan} onChange={(chosen) => setPlan({ ...plan, ...chosen })} />
      <Slot name="level-up" id={id} />
      <small>More Constitution is more HP. {cite({ book: 'dw', page: 'Level Up' })}</small>
    </Sheet>
  );
}
