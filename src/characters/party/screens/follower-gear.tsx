import type { VNode } from 'preact';
import { records } from '../../../store';
import { findCreature } from '../rules/creatures';
import { GearList } from './gear';
import './party.css';
import './character.css';

export default function FollowerGear({ id }: { id: string }): VNode | null {
  return findCreature(records, id) ? <GearList owner={id} /> : null;
}
