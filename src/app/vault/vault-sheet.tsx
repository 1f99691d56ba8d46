import type { VNode } from 'preact';
import { Campaign, counted } from '../../engine';
import { readPicture, records, showNotice } from '../../store';
import { Button, datedFileName, EmptyState, Sheet, saveOrShareFile, sheet } from '../../ui';
import { busy, runJob } from '../settings/campaign-jobs';
import { zipVault } from './zip';

const vaultSheet = sheet('vault');

async function exportVault(): Promise<void> {
  await records.loadAll();
  const fileName = datedFileName(`${records.one(Campaign).name} vault`, 'zip');
  const { zip, missing } = await zipVault(records, readPicture);
  if (!(await saveOrShareFile(new File([zip], fileName, { type: 'application/zip' })))) return;
  const lacking = missing > 0 ? `, without ${counted(missing, 'picture')} that this device lacks` : '';
  showNotice(`Exported to ${fileName}${lacking}`);
}

export default function VaultSheet(): VNode {
  return (
    <Sheet
      of={vaultSheet}
      title="Export to Obsidian"
      dock={
        <Button look="main" disabled={busy.value} onClick={() => runJob(exportVault)}>
          Export the zip
        </Button>
      }
    >
      <EmptyState icon="gi:book-pile" title="Yours to take away">
        The campaign as linked Markdown files and pictures, with all its secrets. Unzip it, and open the
        folder as a vault in Obsidian, or in any editor. It cannot be restored: that takes a backup.
      </EmptyState>
    </Sheet>
  );
}
