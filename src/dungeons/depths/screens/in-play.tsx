import type { VNode } from 'preact';
import { records } from '../../../store';
import { InPlay } from '../../../ui';
import { Depths } from '../records';
import { areasOf } from '../rules/progress';

export default function DepthsInPlay(): VNode | null {
  const dungeon = records.all(Depths).findLast(({ at }) => at);
  if (!dungeon) return null;
  const number = areasOf(records, dungeon.id).findIndex(({ id }) => id === dungeon.at) + 1;
  return <InPlay name={dungeon.name} figure={`area ${number}`} to={`/depths/${dungeon.id}`} />;
}
