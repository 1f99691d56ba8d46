import type { VNode } from 'preact';
import { Campaign } from '../../../engine/campaign';
import { act, records } from '../../../store/client';
import { Tap } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { useTrailing } from '../../../ui/use-trailing';
import { membersOf } from '../../party/rules/parties';
import { Banes } from '../records';
import { fateOf } from '../rules/luck';
import { changeBanes } from '../rules/tokens';
import './moves.css';

/** What the optional rules keep in the middle of the table. */
export default function TablePanel({ id }: { id: string }): VNode | null {
  const { luck, banes } = records.one(Campaign);
  const members = useTrailing(() => membersOf(records, id));
  const fate = luck ? fateOf(members) : undefined;
  if (!fate && !banes) return null;
  const { tokens } = records.one(Banes);
  return (
    <section class="moves-table" aria-label="Luck and tokens">
      {fate && (
        <p class="moves-fate">
          <span>
            <b class="hit">Luckiest</b> {fate.luckiest.names.join(', ')} ({fate.luckiest.luck})
          </span>
          <span>
            <b class="miss">Unluckiest</b> {fate.unluckiest.names.join(', ')} ({fate.unluckiest.luck})
          </span>
        </p>
      )}

      {banes && (
        <div class="moves-tokens">
          <Tap label="Add a bane" onClick={() => act(changeBanes, 1)}>
            <Icon name="plus" />
            <span>Bane</span>
          </Tap>
          <Tap
            label={`Spend a bane: the GM has ${tokens}`}
            disabled={tokens === 0}
            onClick={() => act(changeBanes, -1)}
          >
            <Icon name="gi:raven" />
            <b>{tokens}</b>
          </Tap>
        </div>
      )}
    </section>
  );
}
