import type { VNode } from 'preact';
import { records } from '../../../store';
import { Choice, useDraft } from '../../../ui';
import { activeCharacters } from '../../party/rules/parties';

/** The character who gives the orders, kept from move to move, and the control that picks them. */
export function useLeader(): [who: string | undefined, picker: VNode | false] {
  const [chosen, choose] = useDraft('followers/leader', '');
  const living = activeCharacters(records);
  const who = (living.find(({ id }) => id === chosen) ?? living[0])?.id;
  const options = living.map(({ id, name }) => [id, name] as const);
  return [
    who,
    living.length > 1 && <Choice label="Who leads" options={options} value={who} onChoose={choose} />,
  ];
}
