import type { VNode } from 'preact';
import { STEADING_NAMES } from '../../../content/dungeon-world/steadings/tables';
import { type SteadingSize, tagsText } from '../../../content/perilous-wilds/fates/steading-tags';
import { capitalised, NAME_LIMIT, Roller } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Choice, go, Input, RollButtons, Sheet, sheet, useDraft } from '../../../ui';
import { Place } from '../../places/records';
import { STEADING_TYPES } from '../records';
import { defaultTagsOf, rollSteading } from '../rules/found';

const handle = sheet('new-steading');

type Form = { name: string; size?: SteadingSize; feature?: number; problem?: number; dw?: boolean };

/** `id` may be a place that has no tags yet, or a spot on the map as `x,y`. */
export default function NewSteadingSheet({ id }: { id: string }): VNode {
  const [form, setForm] = useDraft<Form>('new-steading', { name: '' });
  const { name, size, dw = false } = form;
  const place = records.find(Place, id);
  const [x, y] = /^\d+(\.\d+)?,\d+(\.\d+)?$/.test(id) ? id.split(',').map(Number) : [];
  const tables = tablesIn(records);
  const found = (): void =>
    act(
      (draft, _: undefined, chance) => {
        const rolled =
          dw && !place && !name.trim() && new Roller(tables, chance).roll(STEADING_NAMES.id).text;
        return rollSteading(draft, { ...form, name: rolled || name, tables, place: place?.id, x, y }, chance);
      },
      undefined,
      (founded) => {
        setForm(undefined);
        if (location.hash.includes(`/place/${founded.place}`)) handle.close();
        else go(`/world/place/${founded.place}`);
      },
    );
  return (
    <Sheet
      of={handle}
      title={place?.name || 'New steading'}
      dock={<RollButtons onRoll={found}>{size ? `Make the ${size}` : 'Roll a steading'}</RollButtons>}
    >
      {!place && (
        <Input
          label="Name"
          placeholder="Rolled if left empty"
          limit={NAME_LIMIT}
          value={name}
          onInput={(name) => setForm({ ...form, name })}
        />
      )}
      {!place && !name && (
        <Choice
          label="Names from"
          value={dw}
          options={[
            [false, 'The Perilous Wilds'],
            [true, 'Dungeon World'],
          ]}
          onChoose={(dw) => setForm({ ...form, dw })}
        />
      )}
      <Choice<SteadingSize | ''>
        label="Size"
        value={size ?? ''}
        options={[['', 'Rolled'], ...STEADING_TYPES.map((type) => [type, capitalised(type)] as const)]}
        onChoose={(size) => setForm({ name, dw, size: size || undefined })}
      />
      {size && <p class="muted">{tagsText(defaultTagsOf(size))}</p>}
      {size &&
        (['feature', 'problem'] as const).map((part) => (
          <Choice
            key={part}
            label={capitalised(part)}
            value={form[part] ?? -1}
            options={[
              [-1, 'Rolled'],
              [0, 'None'],
              ...(tables.get(`wilds/steading/${size}/${part}`)?.rows ?? []).map(
                ({ min, text }) => [min, ...(text.split(': ') as [string, string])] as const,
              ),
            ]}
            onChoose={(total) => setForm({ ...form, [part]: total < 0 ? undefined : total })}
          />
        ))}
    </Sheet>
  );
}
