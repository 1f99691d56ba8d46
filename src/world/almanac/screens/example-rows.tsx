import type { VNode } from 'preact';
import { EXAMPLE_ALMANACS } from '../../../content/perilous-wilds/almanac/examples';
import { act } from '../../../store';
import { go, MenuRow } from '../../../ui';
import { addExampleAlmanac } from '../rules/examples';

/** `id` is the map being shown. Regions go only on the campaign's, which has none. */
export default function ExampleRows({ id }: { id: string }): VNode | null {
  if (id) return null;
  return (
    <>
      {EXAMPLE_ALMANACS.map(({ places: [{ name }] }) => (
        <MenuRow
          key={name}
          icon="gi:open-book"
          title={`Add ${name}`}
          detail="An example almanac from The Perilous Wilds"
          onClick={() => act(addExampleAlmanac, name, (region) => go(`/world/place/${region.id}`))}
        />
      ))}
    </>
  );
}
