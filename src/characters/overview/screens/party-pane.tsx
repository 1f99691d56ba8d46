import type { VNode } from 'preact';
import { records } from '../../../store';
import { Slot } from '../../../ui';
import { activeParty } from '../../party/rules/parties';
import { partyMembers } from '../rules/members';
import MemberRows from './member-rows';

export default function PartyPane(): VNode {
  const party = activeParty(records);
  if (!party || partyMembers(records).length === 0)
    return <p class="muted">Once there is a party, its HP, food and light stay in view here.</p>;
  return (
    <div class="stack overview-pane">
      <div class="overview-supplies">
        <Slot name="supplies" id={party.id} />
      </div>
      <MemberRows />
    </div>
  );
}
