import type { VNode } from 'preact';
import { Sheet, sheet } from '../../../ui';
import { useFight } from './use-fight';

const fightSheet = sheet('fight');

export default function FightSheet(): VNode {
  const { body, dock, sheets } = useFight(fightSheet.close);
  return (
    <>
      <Sheet of={fightSheet} title="Fight" dock={dock} wide>
        {body}
      </Sheet>
      {sheets}
    </>
  );
}
