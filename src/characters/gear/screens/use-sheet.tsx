import type { VNode } from 'preact';
import { entryOf } from '../../../content/dungeon-world/equipment/catalogue';
import type { Offer } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, GameText, Sheet, sheet } from '../../../ui';
import { Item } from '../../party/records';
import { gearDetails } from '../../party/rules/gear';
import { spendUses } from '../../party/rules/inventory';
import { applyItem, offersOfItem } from '../rules/using';

const handle = sheet('use');

/** An offer that asks whom shows the answers at once, which saves a tap. */
function OfferControl({ item, offer }: { item: string; offer: Offer }): VNode {
  const { key, label, question } = offer;
  const take = (target = offer.target): void =>
    act(applyItem, { id: item, choice: { key, label, target } }, handle.close);
  return question && 'options' in question ? (
    <Choice label={label} options={question.options} value={undefined} onChoose={take} />
  ) : (
    <Button onClick={take}>{label}</Button>
  );
}

export default function UseSheet({ id }: { id: string }): VNode | null {
  const item = records.find(Item, id);
  if (!item) return null;
  const entry = entryOf(item);
  return (
    <Sheet of={handle} title={`Use ${item.name}`}>
      <p>
        <GameText text={entry?.text} />
      </p>
      <p class="muted">{gearDetails(item)}</p>
      {offersOfItem(records, item).map((offer) => (
        <OfferControl key={`${offer.label}/${offer.target}`} item={id} offer={offer} />
      ))}
      {entry?.spends !== 0 && (
        <Button look="quiet" onClick={() => act(spendUses, { id, by: entry?.spends }, handle.close)}>
          Just mark it off
        </Button>
      )}
    </Sheet>
  );
}
