// What the layers after this one may use.

export { act } from './act';
export {
  BACKUP_LIMIT,
  BACKUP_MEGABYTES,
  backupText,
  readBackup,
  refuseOversized,
  writeBackup,
} from './backup-file';
export { gatherAll, gatherCampaign } from './backup-gather';
export { campaignName, copyOf, type Preview, previewOf } from './backup-preview';
export { fromBase64, toBase64 } from './base64';
export { createCampaign, DEFAULT_CAMPAIGN_NAME, openCampaign } from './campaigns';
export { checksum } from './checksum';
export { lastRoll, records, redo, stepsWait, store, undo } from './client';
export { CHANNEL, type CommitEvent } from './commit';
export { localSignal, readLocal, writeLocal } from './device-storage';
export { FORMAT, followUpgrade } from './format';
export { randomText } from './ids';
export type { Report } from './job';
export { endProgress, notice, progress, showBriefNotice, showError, showNotice, showThrown } from './notice';
export {
  nounOf,
  type Packing,
  PREAMBLE,
  packText,
  parseJson,
  refuseExcess,
  refuseTooLarge,
  unpackText,
} from './packed-text';
export { type Bytes, PICTURE_BYTES, type PictureFile, pictureExtension, pictureType } from './pictures/bytes';
export { eraseUnusedPictures, storePicture, unusedPictures } from './pictures/client';
export { checkedPicture } from './pictures/encoded';
export { replacingPictures, restorePictures } from './pictures/restore';
export { pictureChanges, picturesHeldBy, readPicture, savePictures } from './pictures/storage';
export { isPlayersCampaign } from './players-campaign';
export { ask, post, postThrough } from './post';
export { readCampaigns, readEntries, readHead } from './reads';
export {
  chosenDice,
  type DiceRequest,
  diceRequest,
  realByDefault,
  typedInEntries,
  withDice,
} from './real-dice';
export { planOf } from './scopes';
export { readSeats } from './seats';
export { withTimeout } from './timeout';
export { lostSteps } from './unsaved';
