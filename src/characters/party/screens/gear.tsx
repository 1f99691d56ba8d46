import type { VNode } from 'preact';
import { entriesMatching, entryOf } from '../../../content/dungeon-world/equipment/catalogue';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Button, isPlayer, Row, sheet } from '../../../ui';
import { Dependant, Item } from '../records';
import { getCreature } from '../rules/creatures';
import { gearDetails, gearFromEntry, gearName, isWearable, usesLeft } from '../rules/gear';
import { addItem, encumbrance, gainGear, setWorn, spendUses, weightCarried } from '../rules/inventory';
import { GiveSheet, giveSheet } from './give-sheet';
import { ItemSheet, itemSheet } from './item-sheet';
import { NameForm } from './name-form';

const SUGGESTIONS = 5;

function UseButton({ item }: { item: Item }): VNode | null {
  const { id, name, unit, owner } = item;
  const { effects, move, spends } = entryOf(item) ?? {};
  if (!(unit || effects || move || spends)) return null;
  const roll = (): void => sheet('move').open(`${move}@${owner}`);
  const use = (): void => {
    if (effects) sheet('use').open(id);
    else if (move && !unit) roll();
    else act(spendUses, { id, by: spends }, move ? roll : undefined);
  };
  return (
    <Button label={`Use ${name}`} disabled={usesLeft(item) === 0} onClick={use}>
      Use
    </Button>
  );
}

function WearButton({ item: { id, name, stowed } }: { item: Item }): VNode {
  const verb = stowed ? 'Wear' : 'Take off';
  return (
    <Button label={`${verb} ${name}`} onClick={() => act(setWorn, { id, worn: Boolean(stowed) })}>
      {verb}
    </Button>
  );
}

/** The catalogue's things that match what is being typed. Magic items are the GM's to give. */
function Suggestions({
  owner,
  text,
  onAdded,
}: {
  owner: string;
  text: string;
  onAdded: () => void;
}): VNode | null {
  const entries = entriesMatching(text)
    .filter(
      ({ gives = 'item', group }) =>
        gives === 'item' && group !== 'Hoards' && !(isPlayer.value && group === 'Magic items'),
    )
    .slice(0, SUGGESTIONS);
  if (entries.length === 0) return null;
  return (
    <div class="rows">
      {entries.map((entry) => {
        const gear = gearFromEntry(entry);
        return (
          <Row
            key={entry.name}
            icon="plus"
            title={entry.name}
            detail={gearDetails(gear)}
            onClick={() => act(gainGear, { owner, gear }, onAdded)}
          />
        );
      })}
    </div>
  );
}

export function GearList({ owner: id }: { owner: string }): VNode {
  const carrier = getCreature(records, id);
  const gear = records.where(Item, 'owner', id);
  const { weight, load, text: warning } = encumbrance(records, carrier);
  const open = gear.find((item) => item.id === itemSheet.value);
  return (
    <>
      <div class="heading party-gear-heading">
        <h2>Gear</h2>
        <span class={warning ? 'miss' : 'muted'}>
          Weight {weight}
          {!records.find(Dependant, id)?.stash && ` of Load ${load}`}
        </span>
      </div>
      <div class="rows">
        {gear.map((item) => (
          <Row
            key={item.id}
            title={gearName(item)}
            detail={gearDetails(item)}
            onClick={() => itemSheet.open(item.id)}
          >
            <UseButton item={item} />
            {carrier.type === 'character' && isWearable(item) && <WearButton item={item} />}
            <Button label={`Give ${item.name}`} onClick={() => giveSheet.open(item.id)}>
              Give
            </Button>
          </Row>
        ))}
        {carrier.coins > 0 && (
          <Row title={counted(carrier.coins, 'coin')} detail={`${weightCarried([], carrier.coins)} wt`}>
            <Button label="Give coins" onClick={() => giveSheet.open('coins')}>
              Give
            </Button>
          </Row>
        )}
      </div>
      {warning && <p class="field-error">{warning}</p>}
      <NameForm
        id={`${id}/new-item`}
        label="New item"
        verb="Add"
        suggest={(text, clear) => <Suggestions owner={id} text={text} onAdded={clear} />}
        onName={(name, clear) =>
          act(addItem, { owner: id, name }, (added) => {
            clear();
            itemSheet.open(added.id);
          })
        }
      />
      {carrier.type === 'character' && carrier.state !== 'dead' && (
        <Button icon="gi:two-coins" to={`/shop?buyer=${id}`}>
          Go shopping
        </Button>
      )}
      {giveSheet.value && <GiveSheet key={giveSheet.value} from={carrier} />}
      {open && <ItemSheet item={open} />}
    </>
  );
}
