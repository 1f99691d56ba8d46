import type { VNode } from 'preact';
import { act, records } from '../../../store';
import type { ScreenProps } from '../../../ui';
import { Button, IconButton, MenuRow, MissingRecord, Screen, Slot, Stepper } from '../../../ui';
import { Character } from '../records';
import { currentLuck, hasLuck } from '../rules/abilities';
import { isDead, revive } from '../rules/death';
import { setCurrentLuck } from '../rules/debilities-and-luck';
import { changeHp } from '../rules/health';
import { BodySheet, CauseOfDeath } from './body';
import { CharacterCard } from './character-card';
import { CharacterNumber } from './character-fields';
import { EditSheet, editSheet } from './edit-sheet';
import { PortraitSheet, portraitSheet } from './portrait-sheet';
import { SheetParts } from './sheet-parts';
import { Traits } from './traits';
import './character.css';

export default function CharacterScreen({ params }: ScreenProps): VNode {
  const character = records.find(Character, params.id);
  if (!character) {
    return <MissingRecord what="character" back="/party" />;
  }
  const { id } = character;
  const dead = isDead(character);
  const counts = !dead && (
    <div class="stack">
      <Counts character={character} />
      <Slot name="character-bonuses" id={id} />
    </div>
  );
  // A class's moves are needed far more often than its counts.
  const movesFirst = character.level > 0;
  return (
    <Screen
      title={character.name}
      result={<Slot name="roll" id={id} />}
      back={character.buried ? '/party/graveyard' : '/party'}
      actions={<IconButton icon="edit" caption label="Edit" onClick={() => editSheet.open()} />}
      menu={<MenuRow icon="gi:paint-brush" title="Draw a portrait" onClick={() => portraitSheet.open()} />}
    >
      <div class="panes party-sheet">
        <div class="stack">
          <CharacterCard character={character} />
          {character.level === 0 && <Traits character={character} />}
          {dead ? (
            <>
              <CauseOfDeath of={character} />
              <Button onClick={() => act(revive, id)}>Bring back to life</Button>
            </>
          ) : (
            <>
              {!movesFirst && counts}
              <Slot name="character" id={id} />
            </>
          )}
        </div>
        <SheetParts character={character} />
        {movesFirst && counts}
      </div>
      <BodySheet />
      {editSheet.value && <EditSheet character={character} />}
      {portraitSheet.value && <PortraitSheet of={character} />}
    </Screen>
  );
}

function Counts({ character }: { character: Character }): VNode {
  const { id, hp, maxHp, luc = 0 } = character;
  return (
    <div class="grid party-pairs">
      <Stepper
        label="HP"
        caption={`HP of ${maxHp}`}
        value={hp}
        max={maxHp}
        onChange={(to) => act(changeHp, { id, by: to - hp })}
      />
      <Slot name="character-armor" id={id} />
      <CharacterNumber of={character} field="xp" />
      <CharacterNumber of={character} field="coins" />
      {hasLuck(records, character) && (
        <Stepper
          label="Current Luck"
          caption={`Luck of ${luc}`}
          value={currentLuck(character)}
          max={luc}
          onChange={(luck) => act(setCurrentLuck, { id, luck })}
        />
      )}
    </div>
  );
}
