import type { VNode } from 'preact';
import { records } from '../../../store';
import { Button } from '../../../ui';
import { Dependant } from '../records';
import {
  type Creature,
  canCarry,
  creaturesIn,
  groupCreatures,
  headingOf,
  storesIn,
} from '../rules/creatures';
import { canHoldCoins } from '../rules/giving';
import { encumbrance } from '../rules/inventory';

/** Those who can be given something, with what each carries. The giver's own group is first. */
export function Receivers({
  from,
  withCoins,
  onPick,
}: {
  from: Creature;
  /** Leaves out those who cannot hold coins. */
  withCoins?: boolean;
  onPick: (to: string) => void;
}): VNode {
  const others = [...creaturesIn(records, from.party), ...storesIn(records, from.party)].filter(
    (one) => one.id !== from.id && (withCoins ? canHoldCoins(one) : canCarry(records, one)),
  );
  const own = headingOf(from);
  const groups = groupCreatures(others).sort(([a], [b]) => Number(b === own) - Number(a === own));
  if (groups.length === 0) return <p class="muted">No one else in the party is alive to take it.</p>;
  return (
    <>
      {groups.map(([group, members]) => (
        <section key={group}>
          {group && <h3 class="party-player">{group}</h3>}
          <div class="grid party-receivers">
            {members.map((member) => {
              const { weight, load } = encumbrance(records, member);
              const hint = records.find(Dependant, member.id)?.stash
                ? `${weight} wt`
                : `${weight} of ${load} wt`;
              return (
                <Button key={member.id} hint={hint} onClick={() => onPick(member.id)}>
                  {member.name}
                </Button>
              );
            })}
          </div>
        </section>
      ))}
    </>
  );
}
