import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { COMPENDIUM_CLASSES } from '../../../content/perilous-wilds/compendium/moves';
import { act, records } from '../../../store';
import { Choice, Input, Sheet, Toggle, useDraft } from '../../../ui';
import { availableMoves } from '../../compendium/rules/learn';
import type { Character } from '../../party/records';
import { hasXpToAdvance, type RaisableAbility } from '../rules/advance';
import { levelUp, luckMoveOnOffer } from '../rules/level-up';
import { costText, levelSheet, ScoreChoice } from './level-controls';

export function LevelUpSheet({ character }: { character: Character }): VNode {
  const { id, name, level } = character;
  const [plan, setPlan] = useDraft<{ raise?: RaisableAbility; move: string }>(`level/${id}`, { move: '' });
  const lucky = luckMoveOnOffer(records, character);
  const offers = COMPENDIUM_CLASSES.flatMap((of) =>
    availableMoves(records, id, of).map((move) => ({ of, move })),
  );
  const picked = offers.find(({ move }) => move.name === plan.move);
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
      <Input
        label="Advanced move"
        placeholder="Its name, now or later"
        value={plan.move}
        onInput={(move) => setPlan({ ...plan, move })}
      />
      {lucky && (
        <div class="rows">
          <Toggle
            tick
            label={lucky.name}
            detail={lucky.text}
            on={plan.move === lucky.name}
            onChange={(on) => setPlan({ ...plan, move: on ? lucky.name : '' })}
          />
        </div>
      )}
      <Choice
        label="Or a compendium move"
        value={plan.move}
        onChoose={(move) => setPlan({ ...plan, move: move === plan.move ? '' : move })}
        options={offers.map(({ of, move }) => [move.name, move.name, of.name] as const)}
      />
      {picked && (
        <p>
          {picked.move.text}{' '}
          <small>
            {picked.of.name}: {picked.of.requires}
          </small>
        </p>
      )}
      <small>More Constitution is more HP. {cite({ book: 'dw', page: 'Level Up' })}</small>
    </Sheet>
  );
}
