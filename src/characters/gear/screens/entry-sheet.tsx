import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../content/books';
import type { GearEntry } from '../../../content/dungeon-world/equipment/entry';
import { SUPPLY } from '../../../content/dungeon-world/moves/special';
import type { Band, Market } from '../../../engine';
import { act, records } from '../../../store';
import { Button, GameTags, GameText, MoveSheet, Sheet, type SheetHandle, Stepper, sheet } from '../../../ui';
import { type Character, COIN_LIMIT } from '../../party/records';
import { pooledCoins } from '../../party/rules/paying';
import { buy, PURCHASE_LIMIT } from '../rules/buying';
import { coinsText, entryTags, listPriceText } from '../rules/listing';
import { hasMarketTag, isSold, priceOf, raisedPrice, termsFor } from '../rules/market';

/** Opens on an entry's name. */
export const entrySheet: SheetHandle = sheet('entry');
const supplySheet = sheet('supply');

function Description({ entry }: { entry: GearEntry }): VNode {
  const tags = entryTags(entry);
  return (
    <>
      {entry.text && (
        <p>
          <GameText text={entry.text} />
        </p>
      )}
      <p class="muted">
        {listPriceText(entry)} · {tags.length > 0 && [<GameTags key="tags" tags={tags} />, ' · ']}
        {cite({ book: 'dw', page: 'Equipment' })}
      </p>
    </>
  );
}

interface EntrySheetProps {
  entry: GearEntry;
  buyer: Character | undefined;
  market: Market | undefined;
}

function Sale({ entry, buyer, market }: EntrySheetProps & { buyer: Character }): VNode {
  const [agreed, setAgreed] = useState<number>();
  const [base, setBase] = useState(0);
  const [quantity, setQuantity] = useState(1);
  const [found, setFound] = useState(false);
  const usual = priceOf(entry, { market, charisma: buyer.cha, base });
  const price = agreed ?? usual;
  const cost = price * quantity;
  const short = cost - buyer.coins;
  const pool = pooledCoins(records, buyer.party);
  const scarce = !found && !termsFor(entry, market).onSale;
  // A typed number and the tap on Buy can both come before the next render.
  const order = { buyer: buyer.id, name: entry.name, price, quantity, pooled: short > 0 };
  const afterSupply = (band: Band): VNode | null => {
    if (band === 'miss') return null;
    const asked = band === 'hit' ? usual : raisedPrice(usual);
    const accept = (): void => {
      setAgreed(asked);
      setFound(true);
      supplySheet.close();
    };
    return <Button onClick={accept}>Offered for {coinsText(asked)}</Button>;
  };
  const dock = (
    <>
      <Button onClick={() => act(buy, { ...order, price: 0 }, entrySheet.close)}>Give free</Button>
      <Button
        look={scarce ? undefined : 'main'}
        disabled={cost > pool}
        hint={coinsText(cost)}
        onClick={() => act(buy, order, entrySheet.close)}
      >
        {short > 0 && cost <= pool ? 'Pool and buy' : 'Buy'}
      </Button>
    </>
  );
  return (
    <Sheet of={entrySheet} title={entry.name} dock={dock}>
      <Description entry={entry} />
      {scarce && (
        <Button look="main" hint={`Not usually sold in ${market?.name}`} onClick={() => supplySheet.open()}>
          Roll Supply
        </Button>
      )}
      {short > 0 && (
        <p class="field-error" role="alert">
          {buyer.name} is {coinsText(short)} short.{' '}
          {cost <= pool
            ? 'The party can pool its coins, or the'
            : `The whole party has ${coinsText(pool)}. The`}{' '}
          GM can change the price or give it free.
        </p>
      )}
      {entry.share && (
        <Stepper
          label={`Coins for ${entry.share.of}`}
          value={base}
          max={COIN_LIMIT}
          onChange={(to) => {
            order.price = priceOf(entry, { market, base: to });
            setBase(to);
            setAgreed(undefined);
          }}
        />
      )}
      <div class="cluster">
        <Stepper
          label="Price"
          value={price}
          max={COIN_LIMIT}
          onChange={(to) => {
            order.price = to;
            setAgreed(to);
          }}
        />
        <Stepper
          label="How many"
          value={quantity}
          min={1}
          max={PURCHASE_LIMIT}
          onChange={(to) => {
            order.quantity = to;
            setQuantity(to);
          }}
        />
      </div>
      {supplySheet.value && (
        <MoveSheet
          of={supplySheet}
          move={SUPPLY}
          who={buyer.id}
          modifiers={hasMarketTag(market) ? [{ name: 'Market', by: 1 }] : []}
          afterResult={afterSupply}
        />
      )}
    </Sheet>
  );
}

export function EntrySheet({ entry, buyer, market }: EntrySheetProps): VNode {
  if (buyer && isSold(entry)) return <Sale entry={entry} buyer={buyer} market={market} />;
  const button = buyer && {
    text: `Give to ${buyer.name}`,
    onClick: () => act(buy, { buyer: buyer.id, name: entry.name, price: 0 }, entrySheet.close),
  };
  return (
    <Sheet of={entrySheet} title={entry.name} button={button}>
      <Description entry={entry} />
    </Sheet>
  );
}
