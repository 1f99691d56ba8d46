import { Campaign } from '../../../engine/campaign';
import { messageOf } from '../../../engine/refusal';
import { gatherCampaign } from '../../../store/backup-gather';
import { records, store } from '../../../store/client';
import { showError, showNotice } from '../../../store/notice';
import { datedFileName, saveOrShareFile } from '../../../ui/files';
import { journalLines, noteLine } from '../days';
import { journalMarkdown } from '../markdown';
import { Note } from '../records';

export async function exportJournal(notesOnly: boolean): Promise<void> {
  const { name } = records.one(Campaign);
  const notes = records.all(Note);
  try {
    const lines = notesOnly
      ? notes.map(noteLine)
      : journalLines((await gatherCampaign(store, store.campaign.peek())).entries, notes);
    const fileName = datedFileName(`${name} ${notesOnly ? 'notes' : 'journal'}`, 'md');
    const file = new File([journalMarkdown(name, lines)], fileName, { type: 'text/markdown' });
    if (await saveOrShareFile(file)) showNotice(`Exported to ${fileName}`);
  } catch (error) {
    showError(`The journal could not be exported: ${messageOf(error)}`);
  }
}
