import { Campaign, messageOf } from '../../../engine';
import { gatherCampaign, records, showError, showNotice, store } from '../../../store';
import { datedFileName, saveOrShareFile } from '../../../ui';
import { journalLines, noteLine } from '../days';
import { journalMarkdown } from '../markdown';
import { notesIn } from '../rules/notes';

export async function exportJournal(notesOnly: boolean): Promise<void> {
  const { name } = records.one(Campaign);
  try {
    const notes = await records.whenLoaded(() => notesIn(records));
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
