import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { classes, Pressable } from '../../../ui';
import type { Creature } from '../../party/rules/creatures';
import { memberTroubles } from '../rules/members';
import './overview.css';

function routeOf({ id, type }: Creature): string {
  return `/${type === 'follower' ? 'followers' : 'party'}/${id}`;
}

interface MemberLinkProps {
  member: Creature;
  summary?: string;
  spells?: string;
}

/** A name, HP and what ails them, which leads to their sheet. */
export function MemberLink({ member, summary, spells }: MemberLinkProps): VNode {
  const { name, hp, maxHp } = member;
  const troubles = memberTroubles(records, member);
  return (
    <Pressable
      class="overview-link"
      to={routeOf(member)}
      label={joinParts(`About ${name}: ${hp} of ${maxHp} HP`, summary, troubles, spells)}
    >
      <span class="overview-name">
        <b class="truncated">{name}</b>
        <span>
          {hp}
          <small>/{maxHp}</small>
        </span>
      </span>
      <progress
        aria-hidden="true"
        class={classes(hp <= maxHp / 3 && 'overview-low')}
        value={hp}
        max={maxHp}
      />
      {summary && <small>{summary}</small>}
      {troubles && <small class="miss">{troubles}</small>}
      {spells && <small class="overview-spells">{spells}</small>}
    </Pressable>
  );
}
