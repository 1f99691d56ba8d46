import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../engine';
import { lostSteps, records, store } from '../../store';
import { Button, IconButton } from '../../ui';
import { setStorageWiped, storageWiped } from '../campaigns';

const NAMES_SHOWN = 5;

/** The names of some steps. Beyond the first few, they fold away. */
function StepNames({ names }: { names: readonly string[] }): VNode {
  const quoted = names.map((name) => `“${name}”`);
  const rest = quoted.splice(NAMES_SHOWN);
  const [open, setOpen] = useState(false);
  if (open || rest.length === 0) return <span class="step-names">{[...quoted, ...rest].join(', ')}</span>;
  return (
    <span class="step-names">
      {quoted.join(', ')} <Button onClick={() => setOpen(true)}>{rest.length} more</Button>
    </span>
  );
}

/** Problems with saving or reading data. Each stays in view until it is solved or dismissed. */
export default function Banners(): VNode {
  const trouble = store.outbox.trouble.value;
  const unsaved = trouble ? store.outbox.entries.value : [];
  const lost = lostSteps.value;
  const setAside = records.setAside.value;
  return (
    <div class="banners" role="alert">
      {trouble && (
        <div>
          <p>
            <b>{counted(unsaved.length, 'change')} not saved.</b> {trouble} Keep this tab open: it will keep
            trying.
            <StepNames names={unsaved.map(({ text }) => text)} />
          </p>
          <div class="banner-buttons">
            <Button to="/settings">Back up</Button>
            <Button onClick={() => location.reload()}>Reload</Button>
          </div>
        </div>
      )}
      {lost.length > 0 && (
        <div>
          <p>
            <b>{counted(lost.length, 'change')} could not be saved.</b>
            <StepNames names={lost} />
          </p>
          <IconButton
            icon="close"
            label="Dismiss the lost changes"
            caption="Dismiss"
            onClick={() => (lostSteps.value = [])}
          />
        </div>
      )}
      {storageWiped.value && (
        <div>
          <p>The browser has erased the campaigns that were on this device.</p>
          <Button to="/settings">Restore</Button>
          <IconButton icon="close" label="Start afresh" caption onClick={() => setStorageWiped(false)} />
        </div>
      )}
      {setAside.length > 0 && (
        <div>
          <p>
            {counted(setAside.length, 'damaged record')} set aside ({setAside[0]}) The rest is fine.
          </p>
          <IconButton icon="close" label="Dismiss" caption onClick={() => (records.setAside.value = [])} />
        </div>
      )}
    </div>
  );
}
