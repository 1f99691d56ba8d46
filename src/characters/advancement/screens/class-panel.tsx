import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { CLASSES, OWN_CLASS } from '../../../content/dungeon-world/classes/classes';
import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { edit, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Row, sheet, TextField } from '../../../ui';
import { Character, CharacterClass } from '../../party/records';
import { canAdvance, classOf, hasXpToAdvance, xpNeeded } from '../rules/advance';
import { FurtherMoves } from './further-moves';
import { levelSheet } from './level-controls';

export default function ClassPanel({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character || (character.level === 0 && !canAdvance(character))) return null;
  const { level, calling = 'Level', xp } = character;
  const chosenClass = classOf(records, id);
  const playbook = CLASSES.find((one) => one.id === chosenClass?.playbook) ?? OWN_CLASS;
  const open = canAdvance(character);
  return (
    <>
      <div class="rows">
        <Row
          icon={level > 0 ? playbook.icon : 'gi:laurels'}
          title={level > 0 ? `${calling} ${level}` : 'Villager'}
          detail={open && `${xp} of ${xpNeeded(character)} XP`}
        >
          {open && (
            <Button look={hasXpToAdvance(character) ? 'main' : 'quiet'} onClick={() => levelSheet.open(id)}>
              {level > 0 ? 'Level Up' : 'Graduate'}
            </Button>
          )}
        </Row>
      </div>
      {chosenClass && <Alignment chosenClass={chosenClass} name={character.name} />}
      {playbook.id && (
        <>
          <div class="rows">
            {classMoves(playbook.id, [character.race]).map((move) => (
              <Row key={move.id} title={move.name} detail={move.text}>
                {move.roll && (
                  <Button label={`Roll ${move.name}`} onClick={() => sheet('move').open(`${move.id}@${id}`)}>
                    +{move.roll.join().toUpperCase()}
                  </Button>
                )}
              </Row>
            ))}
          </div>
          <small>
            {BOOKS.dw}, {playbook.name}
          </small>
        </>
      )}
      {level > 0 && <FurtherMoves character={character} />}
    </>
  );
}

function Alignment({
  chosenClass: { id, alignment, creed },
  name,
}: {
  chosenClass: CharacterClass;
  name: string;
}): VNode {
  return (
    <div class="levels-alignment">
      <TextField
        id={`${id}/alignment`}
        label="Alignment"
        required
        value={alignment}
        onCommit={(text) => act(edit(CharacterClass, id, { alignment: text }, `${name} is now ${text}`))}
      />
      <TextField
        id={`${id}/creed`}
        label="Earns its XP"
        lines={2}
        limit={LINE_LIMIT}
        value={creed}
        onCommit={(text) => act(edit(CharacterClass, id, { creed: text }, `${name}: alignment reworded`))}
      />
    </div>
  );
}
