import { act } from '../../../store';
import { go } from '../../../ui';
import { startEncounter } from '../rules/encounters';

export function fightEncounter(id: string): void {
  act(startEncounter, id, () => go('/fight'));
}
