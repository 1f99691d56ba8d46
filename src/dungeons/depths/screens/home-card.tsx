import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Depths } from '../records';
import { listingOf } from '../rules/progress';

export default function HomeCard(): VNode | null {
  const dungeon = records.all(Depths).findLast(({ at }) => at);
  return dungeon ? <Row class="feature" {...listingOf(records, dungeon)} /> : null;
}
