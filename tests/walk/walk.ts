import { seededChance } from '../../src/engine/chance';
import { STEPS, Walker } from './walker';

export const ACTION_NAMES = [...STEPS.keys()];
const featureOf = (name: string) => name.split('/')[0];
/** A player's device has only these, and one party. */
const PLAYER_ACTIONS = ACTION_NAMES.filter(
  (name) =>
    /^(muster|party|moves|advancement|compendium|dice)\/|^exchange\/(handIn|accept)$/.test(name) &&
    !/Party$|moveCharacter|namePlayer/.test(name),
);
/** Actions that end things are taken less often, so that things last long enough to be played with. */
const ENDING_ACTIONS =
  /\/(remove|delete|disband|dismiss|kill|drop|end|stop|callOff|createParty|switch|fillSample)/;

/** A GM's device and Ann's, each with a new campaign. Ids follow the seed too, as records sort by them. */
export async function twoDevices(seed: string) {
  const ids = seededChance(`ids/${seed}`);
  crypto.getRandomValues = (array) => array.map(() => ids.die(36));
  const gm = await Walker.create(`gm-${seed}`, 'The table', `gm/${seed}`);
  const ann = await Walker.create(`ann-${seed}`, 'Ann’s villagers', `ann/${seed}`);
  [gm.other, ann.other, ann.isPlayer] = [ann, gm, true];
  return [gm, ann];
}

/** Plays a few actions on either device, mostly from the feature of `target`, and then `target` itself. */
export async function playBurst(gm: Walker, target = gm.any(ACTION_NAMES), others = 5) {
  const onlyAnn = /handIn|nameDeviceOwner/.test(target);
  const walker = onlyAnn || (PLAYER_ACTIONS.includes(target) && gm.yes(0.3)) ? gm.other : gm;
  const names = walker.isPlayer ? PLAYER_ACTIONS : ACTION_NAMES;
  const sameFeature = names.filter((name) => featureOf(name) === featureOf(target));
  for (let turn = 0; turn < Math.min(others, sameFeature.length); turn++) {
    const name = gm.any(gm.yes(0.8) ? sameFeature : gm.any([names, ['exchange/accept', 'engine/edit']]));
    if (!ENDING_ACTIONS.test(name) || gm.yes(0.3)) walker.attempt(name);
  }
  walker.attempt(target);
  await Promise.all([gm, gm.other].map(({ store }) => store.outbox.flushed()));
  return walker;
}
