import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Dungeon } from '../records';
import { listingOf } from '../rules/dungeon';

export default function HomeCard(): VNode | null {
  const dungeon = records.all(Dungeon).findLast(({ party }) => party) ?? records.all(Dungeon).at(-1);
  return dungeon ? <Row class="feature" {...listingOf(records, dungeon)} /> : null;
}
