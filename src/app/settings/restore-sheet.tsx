import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf, Refusal } from '../../engine/refusal';
import { BACKUP_LIMIT, readingBackup, refuseOversized } from '../../store/backup-file';
import { gatherCampaign } from '../../store/backup-gather';
import { previewOf } from '../../store/backup-preview';
import { store } from '../../store/client';
import { paced } from '../../store/job';
import { endProgress, progress } from '../../store/notice';
import { Button } from '../../ui/button';
import { pickFile } from '../../ui/files';
import { Input } from '../../ui/input';
import { type SheetHandle, sheet } from '../../ui/navigation';
import { pendingBackup } from '../../ui/pending-backup';
import { Sheet } from '../../ui/sheet';
import { type Offer, PreviewSheet } from './preview-sheet';
import type { Listed } from './use-campaigns';

export const restoreSheet: SheetHandle = sheet('restore');

async function offerFrom(source: File | string): Promise<Offer> {
  if (source instanceof File) refuseOversized(source.size);
  const report = progress('Reading the backup…');
  report(0);
  const text = source instanceof File ? await source.text() : source;
  const { at, campaigns } = await paced(readingBackup(text), report);
  // Loaded only now, so that making a backup depends on no feature's code.
  const { allKinds } = await import('../catalogue/kinds');
  const offered = campaigns.map(async (data) => {
    const held = new Set(data.entries.map(({ id }) => id));
    const ahead = (await gatherCampaign(store, data.id, progress('Comparing…'))).entries.some(
      ({ id }) => !held.has(id),
    );
    return { data, ahead, ...previewOf(data, allKinds) };
  });
  return { at, campaigns: await Promise.all(offered) };
}

export function RestoreSheet({ here }: { here: Listed[] }): VNode {
  const [offer, setOffer] = useState<Offer>();
  const [pasted, setPasted] = useState('');
  const [fault, setFault] = useState<string>();
  const look = (source: File | string | undefined): void => {
    if (source === undefined) return;
    setFault(undefined);
    offerFrom(source)
      .finally(endProgress)
      .then(setOffer, (error: unknown) =>
        setFault(error instanceof Refusal ? error.message : `That could not be read: ${messageOf(error)}`),
      );
  };
  useEffect(() => {
    look(pendingBackup.peek());
    pendingBackup.value = undefined;
  }, []);
  if (offer) return <PreviewSheet of={restoreSheet} offer={offer} here={here} />;
  return (
    <Sheet
      of={restoreSheet}
      title="Restore a backup"
      dock={
        <>
          <Button disabled={!pasted} onClick={() => look(pasted)}>
            Read the text
          </Button>
          <Button look="main" onClick={() => pickFile().then(look)}>
            Choose a file
          </Button>
        </>
      }
    >
      <p class="settings-aside">
        Choose a file that ends in .rushlight.txt. You will see what it holds before anything changes.
      </p>
      <Input
        label="Or paste its text"
        lines={3}
        literal
        limit={BACKUP_LIMIT}
        value={pasted}
        onInput={setPasted}
      />
      {fault && (
        <p class="card miss" role="alert">
          {fault} Nothing was changed.
        </p>
      )}
    </Sheet>
  );
}
