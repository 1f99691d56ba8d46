import type { VNode } from 'preact';
import { records } from '../../../store';
import { partyMembers } from '../rules/members';
import { MemberLink } from './member-link';

/** Everyone's HP, small enough that a funnel's crowd fits the home screen. */
export default function MemberTiles(): VNode | null {
  const members = partyMembers(records);
  if (members.length === 0) return null;
  return (
    <section class="card overview-tiles" aria-label="The party’s HP">
      {members.map((member) => (
        <MemberLink key={member.id} member={member} />
      ))}
    </section>
  );
}
