import type { VNode } from 'preact';
import { ABILITIES, modifierFor, signed } from '../../../engine';
import { Button, ChoiceGroup, type SheetHandle, sheet } from '../../../ui';
import type { Character } from '../../party/records';
import { hasXpToAdvance, type RaisableAbility, raisableAbilities, xpNeeded } from '../rules/advance';
import './levels.css';

export const levelSheet: SheetHandle = sheet('level');

export function costText(character: Character): string {
  const cost = xpNeeded(character);
  return hasXpToAdvance(character)
    ? `Spends ${cost} XP`
    : `Has ${character.xp} of ${cost} XP: the GM waives the rest`;
}

interface ScoreChoiceProps {
  character: Character;
  value: RaisableAbility | undefined;
  onChoose: (ability: RaisableAbility) => void;
}

/** Says which rises would change a modifier, as that is what a player weighs. */
export function ScoreChoice({ character, value, onChoose }: ScoreChoiceProps): VNode {
  const open = raisableAbilities(character);
  return (
    <ChoiceGroup label="Raise one score" class="levels-scores">
      {ABILITIES.map((ability) => {
        const score = character[ability];
        const next = modifierFor(score + 1);
        const capped = !open.includes(ability);
        const rise = `${score} to ${score + 1}${next > modifierFor(score) ? ` (${signed(next)})` : ''}`;
        return (
          <Button
            key={ability}
            hint={capped ? `${score}, the most` : rise}
            disabled={capped}
            pressed={value === ability}
            onClick={() => onChoose(ability)}
          >
            {ability.toUpperCase()}
          </Button>
        );
      })}
    </ChoiceGroup>
  );
}
