import type { VNode } from 'preact';
import { canAct, findCreature } from '../../../characters';
import { ABILITIES, type Ability, signed } from '../../../engine';
import { records } from '../../../store';
import { Button } from '../../../ui';
import type { Runner } from '../records';
import { testBonus } from '../rules/test';

interface AbilityButtonsProps {
  runner: Runner;
  disabled?: boolean;
  onRoll: (ability: Ability) => void;
}

/** Buttons that roll a runner's test. A follower has one, as they add Quality in place of any ability. */
export function AbilityButtons({ runner, disabled, onRoll }: AbilityButtonsProps): VNode | null {
  const creature = findCreature(records, runner.character);
  if (!creature || creature.type === 'foe' || !canAct(creature)) return null;
  const isFollower = creature.type === 'follower';
  return (
    <>
      <small class="chase-note">
        House rule: roll from {runner.name}’s sheet. 10+ passes, 7–9 passes at a cost, 6− fails.
      </small>
      <div class="chase-abilities">
        {(isFollower ? (['dex'] as const) : ABILITIES).map((ability) => {
          const total = testBonus(records, creature.id, ability);
          const text = `${isFollower ? 'Quality' : ability.toUpperCase()} ${signed(total)}`;
          return (
            <Button key={ability} label={`Roll ${text}`} disabled={disabled} onClick={() => onRoll(ability)}>
              {text}
            </Button>
          );
        })}
      </div>
    </>
  );
}
