import type { VNode } from 'preact';
import { edit } from '../../../engine';
import { act, records } from '../../../store';
import { Stepper } from '../../../ui';
import { Character } from '../../party/records';
import { findCreature } from '../../party/rules/creatures';
import { totalArmor } from '../rules/armor';

const BY_HAND = Array.from({ length: 21 }, (_, armor) => armor);

/** Shows the whole of a character's armor. A step changes the part that is entered by hand. */
export default function ArmorStepper({ id }: { id: string }): VNode | null {
  const creature = findCreature(records, id);
  if (!creature) return null;
  const totalWith = (armor: number): number => totalArmor(records, { ...creature, armor });
  const change = (total: number): void => {
    const armor = BY_HAND.find((one) => totalWith(one) >= total) ?? creature.armor;
    act(edit(Character, id, { armor }, `${creature.name}: Armor ${totalWith(armor)}`));
  };
  return (
    <Stepper
      label="Armor"
      value={totalWith(creature.armor)}
      min={totalWith(0)}
      max={totalWith(BY_HAND.length - 1)}
      onChange={change}
    />
  );
}
