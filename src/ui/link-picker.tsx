import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { NoteLink, SearchItem } from '../engine';
import { Input } from './input';
import { linkOptions, linkTargets } from './link-targets';
import type { SheetHandle } from './navigation';
import { Row } from './row';
import { Sheet } from './sheet';
import { Slot } from './slot';

interface LinkPickerProps {
  of: SheetHandle;
  title: string;
  accepts?: (item: SearchItem) => boolean;
  onChoose: (link: NoteLink) => void;
}

/** A sheet that chooses anything that a note can link to. Render it while its handle has a value. */
export function LinkPicker({ of, title, accepts, onChoose }: LinkPickerProps): VNode {
  const [query, setQuery] = useState('');
  const choose = (link: NoteLink): void => {
    of.close();
    onChoose(link);
  };
  const options = linkOptions(query, choose, accepts);
  return (
    <Sheet of={of} title={title}>
      <Input label="Find by name" value={query} onInput={setQuery} onEnter={options[0]?.choose} />
      <div class="rows">
        {options.map(({ choose, ...row }, at) => (
          <Row key={at} {...row} onClick={choose} />
        ))}
      </div>
      {!linkTargets.value && <Slot name="link-targets" />}
    </Sheet>
  );
}
