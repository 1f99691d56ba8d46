import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COMPENDIUM_CLASSES } from '../../../content/perilous-wilds/compendium/moves';
import { capitalised, joinParts, listed, type Move } from '../../../engine';
import { records } from '../../../store';
import { Choice, Input, Toggle } from '../../../ui';
import { findAdvancedMove, findMove } from '../../compendium/rules/character-moves';
import { availableMoves } from '../../compendium/rules/learn';
import type { Character } from '../../party/records';
import { luckMoveOnOffer, type MovePlan } from '../rules/level-up';
import { advancedMovesOnOffer, type MulticlassOffer, multiclassOffers } from '../rules/move-offers';

interface MoveRowsProps {
  offers: readonly { move: Move; note?: string }[];
  value: string | undefined;
  onChoose: (id: string) => void;
}

/** Once a move is ticked the others fold away, so that the rest of the sheet is in view. */
function MoveRows({ offers, value, onChoose }: MoveRowsProps): VNode {
  const chosen = offers.filter(({ move }) => move.id === value);
  return (
    <div class="rows">
      {(chosen.length > 0 ? chosen : offers).map(({ move, note }) => {
        const replaced = findMove(findAdvancedMove(move.id)?.replaces);
        return (
          <Toggle
            key={move.id}
            tick
            label={move.name}
            detail={joinParts(move.text, replaced && `Replaces ${replaced.name}`, note)}
            on={move.id === value}
            onChange={(on) => onChoose(on ? move.id : '')}
          />
        );
      })}
    </div>
  );
}

function OtherClassChoice({
  offers,
  value,
  onChoose,
}: Omit<MoveRowsProps, 'offers'> & { offers: MulticlassOffer[] }): VNode {
  const playbooks = [...new Set(offers.map(({ playbook }) => playbook))];
  const [shown, show] = useState(offers.find(({ move }) => move.id === value)?.playbook ?? playbooks[0]);
  const showClass = (playbook: string): void => {
    show(playbook);
    onChoose('');
  };
  return (
    <>
      <Choice
        label="From which class"
        value={shown}
        onChoose={showClass}
        options={playbooks.map((one) => [one, capitalised(one)] as const)}
      />
      <MoveRows
        offers={offers
          .filter(({ playbook }) => playbook === shown)
          .map(({ move, along }) => ({
            move,
            note: along.length > 0 ? `With ${listed(along.map(({ name }) => name))}` : undefined,
          }))}
        value={value}
        onChoose={onChoose}
      />
    </>
  );
}

interface MoveChoiceProps {
  character: Character;
  plan: MovePlan;
  onChange: (plan: MovePlan) => void;
}

/** The move for their next level: from their class, from a compendium class, or in their own words. */
export function MoveChoice({ character, plan: { move = '', other }, onChange }: MoveChoiceProps): VNode {
  const { id, level } = character;
  const advanced = advancedMovesOnOffer(records, id, level + 1).sort((a, b) => b.level - a.level);
  const lucky = luckMoveOnOffer(records, character);
  const fromClass = [...advanced, ...(lucky ? [lucky] : [])].map((one) => ({ move: one }));
  const compendium = COMPENDIUM_CLASSES.flatMap((of) =>
    availableMoves(records, id, of).map((one) => ({ move: one, note: `${of.name}: ${of.requires}` })),
  );
  const picked = findMove(move);
  const [source, setSource] = useState(() => {
    if (compendium.some((one) => one.move === picked)) return 'compendium';
    return fromClass.length > 0 && (picked || !move) ? 'class' : 'own';
  });
  const choose = (chosen: string): void => onChange({ move: chosen, other: undefined });
  const multiclass = advanced.find((one) => one.id === move && one.multiclass);
  const sources = [
    ['class', 'Class'],
    ['compendium', 'Compendium'],
    ['own', 'Your own'],
  ] as const;
  return (
    <>
      <Choice
        label="Take one move"
        value={source}
        onChoose={(next) => {
          setSource(next);
          choose('');
        }}
        options={sources.filter(([one]) => one !== 'class' || fromClass.length > 0)}
      />
      {source === 'own' ? (
        <Input label="Advanced move" placeholder="Its name, now or later" value={move} onInput={choose} />
      ) : (
        <MoveRows offers={source === 'class' ? fromClass : compendium} value={move} onChoose={choose} />
      )}
      {multiclass && (
        <OtherClassChoice
          offers={multiclassOffers(records, id, level + 1, multiclass)}
          value={other}
          onChoose={(chosen) => onChange({ move, other: chosen })}
        />
      )}
    </>
  );
}
