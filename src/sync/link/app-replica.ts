import { computed, effect, untracked } from '@preact/signals';
import { refuse, seededChance } from '../../engine';
import {
  backupText,
  eraseUnusedPictures,
  gatherCampaign,
  pictureChanges,
  picturesHeldBy,
  post,
  randomText,
  readBackup,
  readHead,
  records,
  showNotice,
  store,
} from '../../store';
import { withJournal, withSavedJournal } from '../exchange/client';
import { encodePictures, savePicturesIn } from '../exchange/pictures';
import { digestOf } from '../exchange/rules/hand-over';
import { mapsOf } from '../exchange/rules/player-view';
import { forOtherDevice } from '../exchange/rules/whole-campaign';
import { openFor } from './open-for';
import type { Replica } from './replica';

// Each is worked out again only when what it read has changed, and not for every step and player.
const playersMaps = computed(() => {
  store.campaign.value;
  const maps = mapsOf(records);
  return { maps, mapsDigest: digestOf(maps) };
});
const heldPictures = computed(async () => {
  pictureChanges.value;
  return (await picturesHeldBy(store.campaign.value)).map(({ hash }) => hash);
});

async function backup(): Promise<string> {
  if (!(await store.outbox.flushed())) refuse('Some changes are not saved yet, so nothing can be sent.');
  const { pictures, ...campaign } = await gatherCampaign(store, store.campaign.peek());
  return backupText({ at: Date.now(), campaigns: [forOtherDevice(campaign)] });
}

async function install(text: string): Promise<void> {
  const [campaign = refuse('No campaign came.')] = (await readBackup(text)).campaigns;
  if (await readHead(campaign.id))
    refuse('This device has another campaign with that id, which stays as it is.');
  const reply = await post({ type: 'replace', campaigns: [campaign] });
  if (reply.status === 'failed') refuse(reply.reason);
}

/** The campaign that is open in this tab. */
export const appReplica: Replica = {
  records,
  head: () => store.head,
  load: () => records.loadAll(),
  read: withJournal,
  readSaved: withSavedJournal,
  play: (action, input) => store.play(action, input, seededChance(randomText(24))),
  follow: (changed) =>
    effect(() => {
      store.tail.value;
      pictureChanges.value;
      untracked(changed);
    }),
  playersMaps: () => playersMaps.peek(),
  remark: showNotice,
  openFor,
  backup,
  install,
  heldPictures: () => heldPictures.peek(),
  readPicture: async (hash) => (await encodePictures([hash], Infinity))[0],
  savePicture: (picture) => savePicturesIn({ pictures: [picture] }),
  eraseUnusedPictures,
};
