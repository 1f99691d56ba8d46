import { messageOf } from '../../../engine/refusal';
import { gatherCampaign } from '../../../store/backup-gather';
import { records, store } from '../../../store/client';
import { datedName, giveFile } from '../../../ui/files';
import { complain, tell } from '../../../ui/notice';
import { Campaign } from '../../campaign/records';
import { linesOf, noteLine } from '../days';
import { journalMarkdown } from '../markdown';
import { Note } from '../records';

export async function exportJournal(notesOnly: boolean): Promise<void> {
  const { name } = records.one(Campaign);
  const notes = records.all(Note);
  try {
    const lines = notesOnly
      ? notes.map(noteLine)
      : linesOf((await gatherCampaign(store, store.campaign.peek())).entries, notes);
    const fileName = datedName(`${name} ${notesOnly ? 'notes' : 'journal'}`, 'md');
    const file = new File([journalMarkdown(name, lines)], fileName, { type: 'text/markdown' });
    if (await giveFile(file)) tell(`Exported to ${fileName}`);
  } catch (error) {
    complain(`The journal could not be exported: ${messageOf(error)}`);
  }
}
