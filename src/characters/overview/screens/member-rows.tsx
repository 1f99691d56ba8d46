import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Button, sheet } from '../../../ui';
import { type Creature, canAct } from '../../party/rules/creatures';
import { changeHp } from '../../party/rules/health';
import { partyMembers } from '../rules/members';
import { memberSpells, memberSummary } from '../rules/summary';
import { MemberLink } from './member-link';

function MemberRow({ member }: { member: Creature }): VNode {
  const { id, name, hp, maxHp } = member;
  return (
    <div class="card overview-row">
      <MemberLink
        member={member}
        summary={memberSummary(records, member)}
        spells={memberSpells(records, member)}
      />
      <div class="overview-buttons">
        <Button
          everyTap
          class="overview-hurt"
          label={`Take 1 HP from ${name}`}
          disabled={!canAct(member)}
          onClick={() => act(changeHp, { id, by: -1 })}
        >
          −1
        </Button>
        <Button
          everyTap
          label={`Give 1 HP to ${name}`}
          disabled={hp === maxHp}
          onClick={() => act(changeHp, { id, by: 1 })}
        >
          +1
        </Button>
        <Button label={`Move for ${name}`} onClick={() => sheet('member').open(id)}>
          Move
        </Button>
      </div>
    </div>
  );
}

/** Each character and follower, to wound, heal or roll for without leaving the screen. */
export default function MemberRows(): VNode {
  return (
    <div class="grid overview-rows">
      {partyMembers(records).map((member) => (
        <MemberRow key={member.id} member={member} />
      ))}
    </div>
  );
}
