import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  activeParty,
  foodDaysText,
  foodSupplyOf,
  foodSupplyText,
  livingCharactersIn,
} from '../../../characters';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, Sheet, Stepper, sheet } from '../../../ui';
import { buyRations, RATIONS_A_BUNDLE, rationPrice } from '../rules/market';

export default function RationsSheet({ id: steading }: { id: string }): VNode {
  const party = activeParty(records)?.id ?? '';
  const members = livingCharactersIn(records, party);
  const [buyer, setBuyer] = useState([...members].sort((a, b) => b.coins - a.coins)[0]?.id);
  const [bundles, setBundles] = useState(1);
  const [price, setPrice] = useState(rationPrice(records, steading));
  const handle = sheet('buy-rations');
  if (!buyer || !party)
    return (
      <Sheet of={handle} title="Buy rations" button={{ text: 'Go to the party', to: '/party' }}>
        <p>There is no one in the party to pay.</p>
      </Sheet>
    );
  const food = foodSupplyOf(records, party);
  const dock = (
    <Button look="main" onClick={() => act(buyRations, { steading, buyer, bundles, price })}>
      Buy {bundles * RATIONS_A_BUNDLE} for {counted(bundles * price, 'coin')}
    </Button>
  );
  return (
    <Sheet of={handle} title="Buy rations" dock={dock}>
      <p>
        <b>{foodDaysText(food)}</b>: {foodSupplyText(food)}
      </p>
      <div class="cluster">
        <Stepper
          label={`Bundles of ${RATIONS_A_BUNDLE}`}
          value={bundles}
          min={1}
          max={200}
          onChange={setBundles}
        />
        <Stepper label="Coins a bundle" value={price} max={999} onChange={setPrice} />
      </div>
      <Choice
        label="Who pays"
        value={buyer}
        options={members.map(({ id, name, coins }) => [id, name, counted(coins, 'coin')] as const)}
        onChoose={setBuyer}
      />
    </Sheet>
  );
}
