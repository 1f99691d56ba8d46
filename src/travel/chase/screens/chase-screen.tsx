import type { VNode } from 'preact';
import { records } from '../../../store';
import { Chase } from '../records';
import { chaseUnderWay } from '../rules/under-way';
import { PlayScreen } from './play-screen';
import { SetupScreen } from './setup-screen';
import { NEW, shownChase } from './state';
import './chase.css';

export default function ChaseScreen(): VNode {
  const underWay = chaseUnderWay(records);
  const chase = shownChase.value === NEW ? undefined : (records.find(Chase, shownChase.value) ?? underWay);
  return chase ? <PlayScreen chase={chase} /> : <SetupScreen />;
}
