import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { records } from '../../../store';
import { param, shopMarket } from '../../../ui';
import { Steading } from '../records';
import { marketOf } from '../rules/market';
import { steadingName, steadingSummary } from '../rules/steadings';
import './steadings.css';

const chosen = param('at');

/** In the shop: the steading whose tags decide what is sold, and for how much. */
export default function MarketChoice(): VNode {
  const steadings = records.all(Steading).filter(({ type }) => type !== 'ghost town');
  const steading = steadings.find(({ id }) => id === chosen.value);
  const market = steading && marketOf(records, steading.id);
  useLayoutEffect(() => {
    shopMarket.value = market;
    return () => {
      shopMarket.value = undefined;
    };
  }, [JSON.stringify(market)]);
  return (
    <div class="steadings-market">
      <select
        aria-label="Where"
        value={steading?.id ?? ''}
        onChange={(event) => chosen.set(event.currentTarget.value || undefined)}
      >
        <option value="">Anywhere, at the book’s prices</option>
        {steadings.map(({ id }) => (
          <option key={id} value={id}>
            {steadingName(records, id)}
          </option>
        ))}
      </select>
      {steading && <small class="muted">{steadingSummary(records, steading)}</small>}
    </div>
  );
}
