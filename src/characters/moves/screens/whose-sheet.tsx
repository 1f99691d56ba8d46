import type { VNode } from 'preact';
import { type Ability, joinParts, signed } from '../../../engine';
import { act, records, withDice } from '../../../store';
import { abilitiesIn, calculateOdds, Favourite, figuresOf } from '../../../tools';
import { Row, Sheet, sheet } from '../../../ui';
import type { Character } from '../../party/records';
import { modifierOf } from '../../party/rules/abilities';
import { activeParty, charactersIn } from '../../party/rules/parties';
import { canRollNotation, rollNotationFor } from '../rules/tray-roll';

const whoseSheet = sheet('roll-for');

function modifiersAndOdds(character: Character, notation: string): string {
  const modifier = (ability: Ability): number => modifierOf(character, ability);
  const odds = calculateOdds(notation, modifier);
  return joinParts(
    ...abilitiesIn(notation).map((ability) => `${ability.toUpperCase()} ${signed(modifier(ability))}`),
    ...(typeof odds === 'string' ? [] : figuresOf(odds)),
  );
}

/** Asks who makes a roll from the tray. The id is `dice@favourite@notation`, and the first two may be empty. */
export default function WhoseSheet({ id }: { id: string }): VNode {
  const [dice, favourite, ...rest] = id.split('@');
  const notation = rest.join('@');
  const name = records.find(Favourite, favourite)?.name;
  const characters = charactersIn(records, activeParty(records)?.id ?? '').filter((character) =>
    canRollNotation(records, character, notation),
  );
  const choose = (character: Character): void => {
    const roll = (): void => act(rollNotationFor, { id: character.id, notation, name }, whoseSheet.close);
    if (dice === 'real' || dice === 'app') withDice(dice, roll);
    else roll();
  };
  return (
    <Sheet of={whoseSheet} title="Whose roll?">
      {characters.length === 0 ? (
        <p class="muted">No one in the party can roll {notation}. Type a number in place of the ability.</p>
      ) : (
        <div class="rows">
          {characters.map((character) => (
            <Row
              key={character.id}
              icon={character.icon}
              title={character.name}
              detail={modifiersAndOdds(character, notation)}
              onClick={() => choose(character)}
            />
          ))}
        </div>
      )}
    </Sheet>
  );
}
