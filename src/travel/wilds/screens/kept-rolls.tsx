import type { VNode } from 'preact';
import { records } from '../../../store';
import { keptRollsOf } from '../rules/kept-rolls';
import { RollCard } from './roll-card';

export default function KeptRolls({ id: party }: { id: string }): VNode {
  return (
    <>
      {keptRollsOf(records, party).map((roll) => (
        <RollCard key={roll.id} roll={roll} />
      ))}
    </>
  );
}
