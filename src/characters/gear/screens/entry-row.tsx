import type { VNode } from 'preact';
import type { GearEntry } from '../../../content/dungeon-world/equipment/entry';
import { joinParts, type Market } from '../../../engine';
import { act } from '../../../store';
import { Button, Row } from '../../../ui';
import type { Character } from '../../party/records';
import { buy } from '../rules/buying';
import { coinsText, entryDetails, listPriceText } from '../rules/listing';
import { isSold, priceOf, termsFor } from '../rules/market';
import { entrySheet } from './entry-sheet';

export function EntryRow({
  entry,
  buyer,
  market,
}: {
  entry: GearEntry;
  buyer?: Character;
  market?: Market;
}): VNode {
  const { name, share, lessCharisma } = entry;
  const sold = isSold(entry);
  const { onSale, reasons } = termsFor(entry, sold ? market : undefined);
  const price = sold ? priceOf(entry, { market, charisma: buyer?.cha }) : 0;
  const verb = !sold ? 'Give' : onSale ? 'Buy' : 'Seek';
  const open = (): void => entrySheet.open(name);
  const showsListPrice = !buyer || !sold || share || lessCharisma;
  return (
    <Row
      title={name}
      detail={joinParts(
        showsListPrice && listPriceText(entry),
        entryDetails(entry),
        ...reasons,
        !onSale && 'needs Supply',
      )}
      onClick={open}
    >
      {buyer && (
        <Button
          label={`${verb} ${name}`}
          hint={sold && !share ? coinsText(price) : undefined}
          onClick={
            onSale && !share && price <= buyer.coins ? () => act(buy, { buyer: buyer.id, name, price }) : open
          }
        >
          {verb}
        </Button>
      )}
    </Row>
  );
}
