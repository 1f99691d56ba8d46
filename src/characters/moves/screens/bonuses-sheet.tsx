import type { VNode } from 'preact';
import { records } from '../../../store';
import { Sheet, sheet } from '../../../ui';
import { Character } from '../../party/records';
import BonusesPanel from './bonuses-panel';

export default function BonusesSheet({ id }: { id: string }): VNode {
  return (
    <Sheet of={sheet('standing')} title={records.find(Character, id)?.name ?? 'Gone'}>
      <BonusesPanel id={id} />
    </Sheet>
  );
}
