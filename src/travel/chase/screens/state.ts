import { records, store } from '../../../store';
import { type Param, param, useDraft } from '../../../ui';
import { Chase } from '../records';
import { BLANK_SETUP, type Setup } from '../rules/setup';

/** The chase on screen, or `NEW` for the set-up. */
export const shownChase: Param = param('show');
export const NEW = 'new';

type SetupDraft = Setup & { started?: string };

/** The unfinished set-up. It is blank once started, and comes back if the start is undone. */
export function useSetup(): [Setup, (setup: SetupDraft) => void] {
  const [{ started, ...setup }, keep] = useDraft<SetupDraft>(`${store.campaign.value}/chase`, BLANK_SETUP);
  return [records.find(Chase, started) ? BLANK_SETUP : setup, keep];
}
