import type { VNode } from 'preact';
import { type HeldModifier, joinParts, signed } from '../../../engine';
import { act } from '../../../store';
import { Toggle } from '../../../ui';
import { switchModifier } from '../rules/switches';

/** "Merciless: +1d4", "Plate: 3". */
export function modifierText({ name, by, dice, die, base, ability }: HeldModifier): string {
  const amount = joinParts(
    by && (base ? String(by) : signed(by)),
    dice,
    die && `d${die}`,
    ability?.toUpperCase(),
  );
  return amount ? `${name}: ${amount}` : name;
}

/** A character's modifiers that stay as they are switched. */
export function ModifierSwitches({
  id,
  heading,
  modifiers,
}: {
  id: string;
  heading?: string;
  modifiers: readonly HeldModifier[];
}): VNode | null {
  const distinct = modifiers.filter((one) => modifiers.find(({ name }) => name === one.name) === one);
  if (distinct.length === 0) return null;
  return (
    <>
      {heading && <h3 class="heading">{heading}</h3>}
      <div class="rows">
        {distinct.map((modifier) => (
          <Toggle
            key={modifier.name}
            tick
            label={modifierText(modifier)}
            detail={modifier.when ?? modifier.reminder}
            on={modifier.confirmed ?? false}
            onChange={(on) => act(switchModifier, { id, name: modifier.name, on })}
          />
        ))}
      </div>
    </>
  );
}
