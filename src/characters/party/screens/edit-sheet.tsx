import type { VNode } from 'preact';
import { Campaign, capitalised, edit, RACES } from '../../../engine';
import { act, records } from '../../../store';
import { DeviceOwner } from '../../../tools';
import { Button, Choice, go, Sheet, type SheetHandle, Slot, Stepper, sheet, Toggle } from '../../../ui';
import { ABILITY_NAMES, Character, HP_LIMIT, Party } from '../records';
import { abilitiesOf } from '../rules/abilities';
import { moveCharacter, removeCharacter } from '../rules/roster';
import { setLevel, setMaxHp, setScore } from '../rules/scores';
import { CharacterNumber, CharacterText } from './character-fields';

export const editSheet: SheetHandle = sheet('edit');

/** The fields that seldom change in play. */
export function EditSheet({ character }: { character: Character }): VNode {
  return (
    <Sheet of={editSheet} title={`Edit ${character.name}`} wide>
      <div class="panes">
        <div class="stack">
          <IdentityFields character={character} />
        </div>
        <div class="stack">
          <NumberFields character={character} />
        </div>
      </div>
      <Button
        look="danger"
        icon="remove"
        onClick={() => act(removeCharacter, character.id, () => go('/party', { replace: true }))}
      >
        Remove, with their gear
      </Button>
    </Sheet>
  );
}

function NumberFields({ character }: { character: Character }): VNode {
  const { id, name } = character;
  const setHasLuck = (on: boolean): void =>
    act(edit(Character, id, { luc: on ? 10 : undefined }, `${name}: ${on ? 'Luck 10' : 'no Luck score'}`));
  return (
    <>
      <h3 class="heading">Scores</h3>
      <div class="grid party-pairs">
        {abilitiesOf(records, character).map((ability) => (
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
        <Stepper
          label="Level"
          value={character.level}
          max={10}
          onChange={(level) => act(setLevel, { id, level })}
        />
        <CharacterNumber of={character} field="load" />
        <CharacterNumber of={character} field="damage" />
        <CharacterNumber of={character} field="rationsADay" />
      </div>
      {records.one(Campaign).luck && (
        <div class="rows">
          <Toggle label="Has a Luck score" on={character.luc !== undefined} onChange={setHasLuck} />
        </div>
      )}
    </>
  );
}

function IdentityFields({ character }: { character: Character }): VNode {
  const { id, name } = character;
  const parties = records.all(Party);
  // The GM says who plays whom, and in which party.
  const linked = Boolean(records.one(DeviceOwner).table);
  return (
    <>
      <h3 class="heading">Who they are</h3>
      <div class="grid party-pairs">
        <Slot name="character-name" id={id} />
        {!linked && <CharacterText of={character} field="player" />}
        {(['occupation', 'gender', 'looks', 'personality'] as const).map((field) => (
          <CharacterText key={field} of={character} field={field} />
        ))}
      </div>
      <Choice
        label="Race"
        options={RACES.map((race) => [race, capitalised(race)] as const)}
        value={character.race}
        onChoose={(race) => act(edit(Character, id, { race }, `${name}: ${race}`))}
      />
      {!linked && parties.length > 1 && (
        <Choice
          label="Party"
          options={parties.map((party) => [party.id, party.name] as const)}
          value={character.party}
          onChoose={(party) => party === character.party || act(moveCharacter, { id, party })}
        />
      )}
    </>
  );
}
