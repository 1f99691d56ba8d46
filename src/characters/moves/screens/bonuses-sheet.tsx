import type { VNode } from 'preact';
import { records } from '../../../store';
import { Sheet, sheet } from '../../../ui';
import { findCreature } from '../../party/rules/creatures';
import { totalArmor } from '../rules/armor';
import { allModifiersOf } from '../rules/modifiers';
import { hasSwitch } from '../rules/switches';
import { BonusControls } from './bonuses-panel';
import { ModifierSwitches } from './modifier-switches';

export default function BonusesSheet({ id }: { id: string }): VNode {
  const creature = findCreature(records, id);
  const all = (creature ? allModifiersOf(records, creature) : []).filter(hasSwitch);
  const groups = [
    [`Armor ${creature ? totalArmor(records, creature) : 0}`, ['armor', 'damage-taken']],
    ['Damage', ['damage', 'piercing', 'granted-damage']],
    ['Rolls, hold and healing', ['roll', 'hold', 'healing']],
  ] as const;
  return (
    <Sheet of={sheet('standing')} title={creature?.name ?? 'Gone'}>
      <BonusControls id={id} />
      {groups.map(([heading, numbers]) => (
        <ModifierSwitches
          key={numbers[0]}
          id={id}
          heading={heading}
          modifiers={all.filter(({ to = 'roll' }) => numbers.some((one) => one === to))}
        />
      ))}
    </Sheet>
  );
}
