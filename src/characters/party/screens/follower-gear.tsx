import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Follower } from '../../followers/records';
import { carrierOf } from '../rules/carriers';
import { GearList } from './gear';
import './party.css';
import './character.css';

export default function FollowerGear({ id }: { id: string }): VNode | null {
  return records.find(Follower, id) ? <GearList character={carrierOf(records, id)} /> : null;
}
