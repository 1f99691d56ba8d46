import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { SlotName } from './feature';
import { ShellContext } from './shell-context';

/** Where other features' panels go. `id` is the record that the screen is about. */
export function Slot({ name, id = '' }: { name: SlotName; id?: string }): ComponentChildren {
  return useContext(ShellContext).panels(name, id);
}
