import type { VNode } from 'preact';
import { Button, EmptyState, Sheet, Slot, sheet } from '../../ui';
import { backupAge } from './backup-section';
import { backUp, busy, lastBackup, runJob } from './campaign-jobs';

const backupSheet = sheet('backup');

/** Stays open if no backup was made, so that it can be tried again. */
async function backUpAndClose(): Promise<void> {
  const before = lastBackup.peek();
  await backUp();
  if (lastBackup.peek() !== before) backupSheet.close();
}

/** The offer of a backup, for any feature to make at a good moment. */
export default function BackupSheet(): VNode {
  return (
    <Sheet
      of={backupSheet}
      title="Keep it safe"
      dock={
        <>
          <Button onClick={backupSheet.close}>Not now</Button>
          <Button look="main" disabled={busy.value} onClick={() => runJob(backUpAndClose)}>
            Back up now
          </Button>
        </>
      }
    >
      <EmptyState icon="gi:tied-scroll" title={backupAge()}>
        The story so far is on this device alone. A backup is one file, to keep somewhere else.
      </EmptyState>
      <div class="rows">
        <Slot name="session-end" />
      </div>
    </Sheet>
  );
}
