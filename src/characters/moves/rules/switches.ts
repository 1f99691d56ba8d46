import type { Draft, HeldModifier, Outcome, Records } from '../../../engine';
import { Character } from '../../party/records';
import { ModifierSwitch } from '../records';

/** Whether a modifier is switched on and off on the character, and not for one roll on the move's sheet. */
export function hasSwitch(modifier: HeldModifier): boolean {
  const { to = 'roll', lasting = false } = modifier;
  // A compendium move stores its own ticks.
  return !('learned' in modifier) && (to === 'roll' ? lasting : to !== 'result');
}

/** Until it is switched, a modifier is on unless it has a condition. */
export function withSwitch(records: Records, id: string, modifier: HeldModifier): HeldModifier {
  if (modifier.confirmed !== undefined || !hasSwitch(modifier)) return modifier;
  const stored = records.where(ModifierSwitch, 'character', id).find(({ name }) => name === modifier.name);
  return { ...modifier, confirmed: stored?.on ?? !modifier.when };
}

export function switchModifier(
  draft: Draft,
  { id, name, on }: { id: string; name: string; on: boolean },
): Outcome {
  const character = draft.get(Character, id);
  const stored = draft.where(ModifierSwitch, 'character', id).find((one) => one.name === name);
  if (stored) draft.update(ModifierSwitch, stored.id, { on });
  else draft.add(ModifierSwitch, { character: id, name, on });
  return { text: `${character.name}: ${name} ${on ? 'counts' : 'does not count'}` };
}

/** A condition that was ticked for one use is unticked. */
export function resetSwitches(draft: Draft, id: string, used: readonly HeldModifier[]): void {
  for (const stored of draft.where(ModifierSwitch, 'character', id))
    if (used.some(({ name, when, lasting }) => name === stored.name && when && !lasting))
      draft.remove(ModifierSwitch, stored.id);
}
