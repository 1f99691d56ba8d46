import type { VNode } from 'preact';
import { activeParty, conditionsOf } from '../../../characters';
import { records } from '../../../store';
import { ConditionsButton } from './summary';

export default function Strip(): VNode | null {
  const party = activeParty(records);
  return party ? <ConditionsButton id={party.id} conditions={conditionsOf(records, party.id)} /> : null;
}
