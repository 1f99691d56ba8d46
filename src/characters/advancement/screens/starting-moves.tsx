import type { VNode } from 'preact';
import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { RACES } from '../../../engine';
import { records } from '../../../store';
import { Row, Slot, sheet } from '../../../ui';
import { characterMoves, playbookOf } from '../../compendium/rules/character-moves';
import { Character } from '../../party/records';
import { FurtherMoves } from './further-moves';

/** Those that roll come first. The others are folded to their names, and a tap opens them. */
export default function StartingMoves({ id }: { id: string }): VNode | null {
  const known = characterMoves(records, id).map((move) => move.id);
  const moves = classMoves(playbookOf(records, id), RACES)
    .filter((move) => known.includes(move.id))
    .sort((a, b) => Number(!a.roll) - Number(!b.roll));
  const character = records.find(Character, id);
  if (!character?.level) return null;
  return (
    <>
      {moves.length > 0 && (
        <div class="rows">
          {moves.map((move) => {
            const open = (): void => sheet('move').open(`${move.id}@${id}`);
            return (
              <Row key={move.id} title={move.name} detail={move.roll && move.text} onClick={open}>
                {move.roll && <Slot name="move-button" id={`${move.id}@${id}`} />}
              </Row>
            );
          })}
        </div>
      )}
      <FurtherMoves character={character} />
    </>
  );
}
