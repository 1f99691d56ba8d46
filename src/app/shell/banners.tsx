import type { VNode } from 'preact';
import { counted } from '../../engine';
import { records, store } from '../../store';
import { Button, IconButton } from '../../ui';
import { setStorageWiped, storageWiped } from '../campaigns';

/** Problems with saving or reading data. Each stays in view until it is solved or dismissed. */
export function Banners(): VNode {
  const trouble = store.outbox.trouble.value;
  const setAside = records.setAside.value;
  return (
    <div class="banners" role="alert">
      {trouble && (
        <div>
          <p>
            <b>{counted(store.outbox.entries.value.length, 'change')} not saved.</b> {trouble} Keep this tab
            open: it will keep trying.
          </p>
          <Button to="/settings">Back up</Button>
        </div>
      )}
      {storageWiped.value && (
        <div>
          <p>The browser has erased the campaigns that were on this device.</p>
          <Button to="/settings">Restore</Button>
          <IconButton icon="close" label="Start afresh" onClick={() => setStorageWiped(false)} />
        </div>
      )}
      {setAside.length > 0 && (
        <div>
          <p>
            {counted(setAside.length, 'damaged record')} set aside ({setAside[0]}) The rest is fine.
          </p>
          <IconButton icon="close" label="Dismiss" onClick={() => (records.setAside.value = [])} />
        </div>
      )}
    </div>
  );
}
