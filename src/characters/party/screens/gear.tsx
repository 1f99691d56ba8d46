import type { VNode } from 'preact';
import { capitalised, counted, LINE_LIMIT, tagsIn } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, Row, Sheet, Stepper, sheet, TextField, Toggle } from '../../../ui';
import { Item, USE_UNITS } from '../records';
import { getCreature } from '../rules/creatures';
import { type Gear, gearDetails, gearName } from '../rules/gear';
import { addItem, changeItem, dropItem, encumbrance, weightCarried } from '../rules/inventory';
import { GiveSheet, giveSheet } from './give-sheet';
import { NameForm } from './name-form';

const itemSheet = sheet('item');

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
          Weight {weight} of Load {load}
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
            {item.unit && (
              <Button
                label={`Use ${item.name}`}
                disabled={item.uses === 0}
                onClick={() => act(changeItem, { id: item.id, uses: item.uses - 1 })}
              >
                Use
              </Button>
            )}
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
        onName={(name, clear) =>
          act(addItem, { owner: id, name }, (added) => {
            clear();
            itemSheet.open(added.id);
          })
        }
      />
      {giveSheet.value && <GiveSheet key={giveSheet.value} from={carrier} />}
      {open && <ItemSheet item={open} />}
    </>
  );
}

function ItemSheet({ item }: { item: Item }): VNode {
  const { id, unit } = item;
  const change = (patch: Partial<Gear>): void => act(changeItem, { id, ...patch });
  return (
    <Sheet
      of={itemSheet}
      title={gearName(item)}
      button={{
        text: 'Drop',
        look: 'danger',
        icon: 'remove',
        onClick: () => act(dropItem, id, itemSheet.close),
      }}
    >
      <TextField
        id={`${id}/name`}
        label="Item"
        required
        value={item.name}
        onCommit={(name) => change({ name, plural: undefined })}
      />
      <TextField
        id={`${id}/tags`}
        label="Tags"
        placeholder="With commas between"
        limit={LINE_LIMIT}
        value={item.tags.join(', ')}
        onCommit={(text) => change({ tags: tagsIn(text) })}
      />
      <div class="cluster">
        <Stepper
          label="Quantity"
          value={item.quantity}
          max={9999}
          onChange={(quantity) => change({ quantity })}
        />
        <Stepper
          label="Weight"
          value={item.weight}
          max={999}
          step={0.5}
          onChange={(weight) => change({ weight })}
        />
      </div>
      <div class="rows">
        <Toggle
          label="Weight is for each one"
          on={item.weighedEach}
          onChange={(weighedEach) => change({ weighedEach })}
        />
      </div>
      <Choice
        label="Runs out"
        options={[['', 'Never'], ...USE_UNITS.map((each) => [each, capitalised(each)] as const)]}
        value={unit ?? ''}
        onChoose={(chosen) => change({ unit: chosen || undefined, uses: unit ? item.uses : item.uses || 1 })}
      />
      {unit && (
        <Stepper
          label={`${capitalised(unit)} left`}
          caption={item.quantity > 1 ? `${capitalised(unit)} left in all ${item.quantity}` : undefined}
          value={item.uses}
          max={9999}
          onChange={(uses) => change({ uses })}
        />
      )}
    </Sheet>
  );
}
