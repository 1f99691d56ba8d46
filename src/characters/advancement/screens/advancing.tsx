import type { VNode } from 'preact';
import { signed } from '../../../engine/words';
import { Button } from '../../../ui/button';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { ABILITIES, type Character } from '../../party/records';
import { modifierFor } from '../../party/rules/abilities';
import { isDue, type Raisable, raisable, xpNeeded } from '../rules/career';
import './levels.css';

export const levelSheet: SheetHandle = sheet('level');

export function costText(character: Character): string {
  const cost = xpNeeded(character);
  return isDue(character) ? `Spends ${cost} XP` : `Has ${character.xp} of ${cost} XP: the GM waives the rest`;
}

interface ScoreChoiceProps {
  character: Character;
  value: Raisable | undefined;
  onChoose: (ability: Raisable) => void;
}

/** Says which rises would change a modifier, as that is what a player weighs. */
export function ScoreChoice({ character, value, onChoose }: ScoreChoiceProps): VNode {
  const open = raisable(character);
  return (
    <fieldset class="choice levels-scores">
      <legend>Raise one score</legend>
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
    </fieldset>
  );
}
