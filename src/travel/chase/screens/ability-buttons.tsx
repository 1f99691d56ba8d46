import type { VNode } from 'preact';
import { ABILITIES, type Ability, Character } from '../../../characters/party/records';
import { modifierFor } from '../../../characters/party/rules/abilities';
import { signed } from '../../../engine/words';
import { records } from '../../../store/client';
import { Button } from '../../../ui/button';
import type { Runner } from '../records';

interface AbilityButtonsProps {
  runner: Runner;
  disabled?: boolean;
  onRoll: (ability: Ability) => void;
}

/** A party member's abilities, each one tap from rolling the test. */
export function AbilityButtons({ runner, disabled, onRoll }: AbilityButtonsProps): VNode | null {
  const character = records.find(Character, runner.character);
  if (!character) return null;
  return (
    <>
      <small class="chase-note">
        House rule: roll from {runner.name}’s sheet. 10+ passes, 7–9 passes at a cost, 6− fails.
      </small>
      <div class="chase-abilities">
        {ABILITIES.map((ability) => {
          const text = `${ability.toUpperCase()} ${signed(modifierFor(character[ability]))}`;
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
