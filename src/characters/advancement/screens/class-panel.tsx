import type { VNode } from 'preact';
import { CLASSES, OWN_CLASS } from '../../../content/dungeon-world/classes/classes';
import { records } from '../../../store';
import { Button, Row } from '../../../ui';
import { Character } from '../../party/records';
import { canAdvance, classOf, hasXpToAdvance, xpNeeded } from '../rules/advance';
import { levelSheet } from './level-controls';

export default function ClassPanel({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character || (character.level === 0 && !canAdvance(character))) return null;
  const { level, calling = 'Level', xp } = character;
  const chosenClass = classOf(records, id);
  const playbook = CLASSES.find((one) => one.id === chosenClass?.playbook) ?? OWN_CLASS;
  const open = canAdvance(character);
  return (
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
  );
}
