import type { VNode } from 'preact';
import { Campaign } from '../../../engine';
import { act, records } from '../../../store';
import { Icon, Pressable } from '../../../ui';
import { charactersIn } from '../../party/rules/parties';
import { Banes } from '../records';
import { luckExtremes } from '../rules/luck';
import { changeBanes } from '../rules/tokens';
import './moves.css';

/** The luckiest and unluckiest of a party, and the GM's banes. */
export default function LuckAndBanes({ id }: { id: string }): VNode | null {
  const { luck, banes } = records.one(Campaign);
  const extremes = luck ? luckExtremes(charactersIn(records, id)) : undefined;
  if (!extremes && !banes) return null;
  const { tokens } = records.one(Banes);
  return (
    <section class="moves-table" aria-label="Luck and tokens">
      {extremes && (
        <p class="moves-luck">
          <span>
            <b class="hit">Luckiest</b> {extremes.luckiest.names.join(', ')} ({extremes.luckiest.luck})
          </span>
          <span>
            <b class="miss">Unluckiest</b> {extremes.unluckiest.names.join(', ')} ({extremes.unluckiest.luck})
          </span>
        </p>
      )}

      {banes && (
        <div class="moves-tokens">
          <Pressable label="Add a bane" onClick={() => act(changeBanes, 1)}>
            <Icon name="plus" />
            <span>Bane</span>
          </Pressable>
          <Pressable
            label={`Spend a bane: the GM has ${tokens}`}
            disabled={tokens === 0}
            onClick={() => act(changeBanes, -1)}
          >
            <Icon name="gi:raven" />
            <b>{tokens}</b>
          </Pressable>
        </div>
      )}
    </section>
  );
}
