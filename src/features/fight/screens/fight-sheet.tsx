import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { StatBlock } from '../../../ui/stat-block';
import { FoeGroup } from '../records';

export default function FightSheet(): VNode {
  return (
    <Sheet of={sheet('fight')} title="Fight" wide>
      {records.all(FoeGroup).map((group) => (
        <StatBlock key={group.id} monster={group} />
      ))}
    </Sheet>
  );
}
