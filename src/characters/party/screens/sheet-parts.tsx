import type { VNode } from 'preact';
import { Choice, Mentions, param, Slot } from '../../../ui';
import type { Character } from '../records';
import { isDead } from '../rules/death';
import { CharacterText } from './character-fields';
import { GearList } from './gear';
import { Scores } from './scores';
import { Traits } from './traits';
import { VillagerMoves } from './villager-moves';

const PARTS = [
  ['moves', 'Moves'],
  ['gear', 'Gear'],
  ['self', 'Self'],
] as const;

const openPart = param('part');

/** A villager's sheet is short enough to show whole. One with a class shows a part at a time. */
export function SheetParts({ character }: { character: Character }): VNode {
  const { id, level, bond, occupation } = character;
  const dead = isDead(character);
  const parts = {
    moves: (
      <>
        {!dead && <Slot name="character-moves" id={id} />}
        {/* Someone made at level 1 has no occupation, and never was a villager. */}
        {(level === 0 || occupation) && <VillagerMoves character={character} />}
      </>
    ),
    gear: <GearList owner={id} />,
    self: (
      <>
        {level > 0 && <Traits character={character} />}
        <Scores character={character} />
        {(level === 0 || bond) && <CharacterText of={character} field="bond" />}
        {!dead && <Slot name="character-self" id={id} />}
        <CharacterText of={character} field="notes" />
        <CharacterText of={character} field="sharedNotes" />
        <Mentions of={`/party/${id}`} folded />
      </>
    ),
  };
  if (level === 0 || dead) {
    return (
      <div class="stack">
        {parts.gear}
        {parts.moves}
        {parts.self}
      </div>
    );
  }
  const [shown] = PARTS.find(([part]) => part === openPart.value) ?? PARTS[0];
  return (
    <div class="stack">
      <div class="party-parts">
        <Choice label="Part of the sheet" hideLabel options={PARTS} value={shown} onChoose={openPart.set} />
      </div>
      {parts[shown]}
    </div>
  );
}
