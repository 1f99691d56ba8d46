import type { VNode } from 'preact';
import { conditionsOf } from '../../../characters/conditions/rules/conditions';
import { activeParty } from '../../../characters/party/rules/parties';
import { records } from '../../../store/client';
import { ConditionsButton } from './summary';

export default function Strip(): VNode | null {
  const party = activeParty(records);
  return party ? <ConditionsButton id={party.id} conditions={conditionsOf(records, party.id)} /> : null;
}
