import type { VNode } from 'preact';
import { entryOf } from '../../../content/dungeon-world/equipment/catalogue';
import { capitalised, LINE_LIMIT, tagsIn } from '../../../engine';
import { act } from '../../../store';
import {
  Choice,
  GameTags,
  GameText,
  Sheet,
  type SheetHandle,
  Stepper,
  sheet,
  TextField,
  Toggle,
} from '../../../ui';
import { type Item, USE_UNITS } from '../records';
import { type Gear, gearName } from '../rules/gear';
import { changeItem, dropItem } from '../rules/inventory';

export const itemSheet: SheetHandle = sheet('item');

export function ItemSheet({ item }: { item: Item }): VNode {
  const { id, unit } = item;
  const entry = entryOf(item);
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
      {entry?.text && (
        <p>
          <GameText text={entry.text} />
        </p>
      )}
      {item.tags.length > 0 && (
        <p class="muted">
          <GameTags tags={item.tags} />
        </p>
      )}
      <TextField
        id={`${id}/name`}
        label="Item"
        required
        value={item.name}
        onCommit={(name) => change({ name, plural: undefined, entry: entry?.name })}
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
