import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { BOOKS } from '../../../engine/books';
import { capitalised } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Empty } from '../../../ui/empty';
import type { ScreenProps } from '../../../ui/feature';
import { go } from '../../../ui/navigation';
import { Screen } from '../../../ui/screen';
import { Slot } from '../../../ui/slot';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { Character, HP_LIMIT, Party, RACES } from '../records';
import { ABILITY_NAMES, RACE_MOVES } from '../rules/abilities';
import { changeHp, setMaxHp, setScore } from '../rules/character';
import { moveCharacter, removeCharacter } from '../rules/roster';
import { CharacterCard } from './character-card';
import { CharacterNumber, CharacterText } from './character-fields';
import { GearList } from './gear';
import { abilitiesOf } from './modifiers';

export default function CharacterScreen({ params }: ScreenProps): VNode {
  const character = records.find(Character, params.id);
  if (!character) {
    return (
      <Screen
        title="Gone"
        back="/party"
        dock={
          <Button look="main" to="/party">
            Back to the party
          </Button>
        }
      >
        <Empty icon="gi:cowled" title="No one is here">
          This character was removed, or belongs to another campaign.
        </Empty>
      </Screen>
    );
  }
  const { id, hp, maxHp } = character;
  const move = RACE_MOVES[character.race];
  return (
    <Screen title={character.name} back="/party">
      <div class="panes">
        <div class="stack">
          <CharacterCard character={character} />
          <div class="cluster">
            <Stepper
              label="HP"
              value={hp}
              max={maxHp}
              onChange={(to) => act(changeHp, { id, by: to - hp })}
            />
            <CharacterNumber of={character} field="coins" />
          </div>
          {move && (
            <div class="card">
              <h3>{move.name}</h3>
              <p>{move.text}</p>
              <small>{BOOKS.funnel}</small>
            </div>
          )}
          <Slot name="character" id={id} />
          <GearList character={character} />
          <CharacterText of={character} field="bond" />
          <CharacterText of={character} field="notes" />
        </div>
        <div class="stack">
          <Figures character={character} />
          <Identity character={character} />
        </div>
      </div>
    </Screen>
  );
}

function Figures({ character }: { character: Character }): VNode {
  const { id } = character;
  return (
    <>
      <h2 class="heading">Scores</h2>
      <div class="grid party-pairs">
        {abilitiesOf(character).map((ability) => (
          <Stepper
            key={ability}
            label={ABILITY_NAMES[ability]}
            value={character[ability] ?? 1}
            min={1}
            max={18}
            onChange={(score) => act(setScore, { id, ability, score })}
          />
        ))}
        <Stepper
          label="Max HP"
          value={character.maxHp}
          min={1}
          max={HP_LIMIT}
          onChange={(maxHp) => act(setMaxHp, { id, maxHp })}
        />
        <CharacterNumber of={character} field="load" />
        <CharacterNumber of={character} field="damage" />
        <CharacterNumber of={character} field="rationsADay" />
      </div>
      <div class="rows">
        <Toggle
          label="Has a Luck score"
          on={character.luc !== undefined}
          onChange={(on) =>
            act(
              edit(
                Character,
                id,
                { luc: on ? 10 : undefined },
                `${character.name}: ${on ? 'Luck 10' : 'no Luck score'}`,
              ),
            )
          }
        />
      </div>
    </>
  );
}

function Identity({ character }: { character: Character }): VNode {
  const { id, name } = character;
  const parties = records.all(Party);
  return (
    <>
      <h2 class="heading">Who they are</h2>
      <div class="grid party-pairs">
        {(['name', 'player', 'occupation', 'gender', 'looks', 'personality'] as const).map((field) => (
          <CharacterText key={field} of={character} field={field} />
        ))}
      </div>
      <Choice
        label="Race"
        options={RACES.map((race) => [race, capitalised(race)] as const)}
        value={character.race}
        onChoose={(race) => act(edit(Character, id, { race }, `${name}: ${race}`))}
      />
      {parties.length > 1 && (
        <Choice
          label="Party"
          options={parties.map((party) => [party.id, party.name] as const)}
          value={character.party}
          onChoose={(party) => party === character.party || act(moveCharacter, { id, party })}
        />
      )}
      <Button
        look="danger"
        icon="remove"
        onClick={() => act(removeCharacter, id, () => go('/party', { replace: true }))}
      >
        Remove, with their gear
      </Button>
    </>
  );
}
