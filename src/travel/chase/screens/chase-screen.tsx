import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Chase } from '../records';
import { NEW, shown } from './place';
import { PlayScreen } from './play-screen';
import { SetupScreen } from './setup-screen';
import './chase.css';

export default function ChaseScreen(): VNode {
  const underWay = records.where(Chase, 'over', false).at(-1);
  const chase = shown.value === NEW ? undefined : (records.find(Chase, shown.value) ?? underWay);
  return chase ? <PlayScreen chase={chase} /> : <SetupScreen />;
}
