import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf, Refusal } from '../../engine';
import {
  BACKUP_LIMIT,
  endProgress,
  gatherCampaign,
  previewOf,
  progress,
  readBackup,
  refuseOversized,
  store,
} from '../../store';
import { Button, Input, pendingBackup, pickFile, Sheet, type SheetHandle, sheet } from '../../ui';
import { type BackupPreview, PreviewSheet } from './preview-sheet';
import type { CampaignListing } from './use-campaigns';

export const restoreSheet: SheetHandle = sheet('restore');

async function readPreview(source: File | string): Promise<BackupPreview> {
  if (source instanceof File) refuseOversized(source.size);
  const report = progress('Reading the backup…');
  report(0);
  const text = source instanceof File ? await source.text() : source;
  const { at, campaigns } = await readBackup(text, report);
  // Loaded only now, so that making a backup depends on no feature's code.
  const [{ allKinds }, { compareCopies }] = await Promise.all([
    import('../catalogue/kinds'),
    import('./merging'),
  ]);
  const previews = campaigns.map(async (data) => {
    const here = await gatherCampaign(store, data.id, progress('Comparing…'));
    return { data, ...compareCopies(here, data), ...previewOf(data, allKinds) };
  });
  return { at, campaigns: await Promise.all(previews) };
}

export function RestoreSheet({ campaigns }: { campaigns: CampaignListing[] }): VNode {
  const [preview, setPreview] = useState<BackupPreview>();
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string>();
  const read = (source: File | string | undefined): void => {
    if (source === undefined) return;
    setProblem(undefined);
    readPreview(source)
      .finally(endProgress)
      .then(setPreview, (error: unknown) =>
        setProblem(error instanceof Refusal ? error.message : `That could not be read: ${messageOf(error)}`),
      );
  };
  useEffect(() => {
    read(pendingBackup.peek());
    pendingBackup.value = undefined;
  }, []);
  if (preview) return <PreviewSheet of={restoreSheet} preview={preview} existingCampaigns={campaigns} />;
  return (
    <Sheet
      of={restoreSheet}
      title="Restore a backup"
      dock={
        <>
          <Button disabled={!pasted} onClick={() => read(pasted)}>
            Read the text
          </Button>
          <Button look="main" onClick={() => pickFile().then(read)}>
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
      {problem && (
        <p class="card miss" role="alert">
          {problem} Nothing was changed.
        </p>
      )}
    </Sheet>
  );
}
