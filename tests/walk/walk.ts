import { seededChance } from '../../src/engine/chance';
import { STEPS, Walker } from './walker';

export const ACTION_NAMES = [...STEPS.keys()];
const featureOf = (name: string) => name.split('/')[0];
/** A player's device has only these, and one party. */
const PLAYER_ACTIONS = ACTION_NAMES.filter(
  (name) =>
    /^(muster|party|moves|advancement|compendium|dice)\/|^exchange\/(prepareHandIn|accept)$|^merge\//.test(
      name,
    ) && !/Party$|moveCharacter|namePlayer/.test(name),
);
/** Actions that end things are taken less often, so that things last long enough to be played with. */
const ENDING_ACTIONS =
  /\/(remove|delete|disband|dismiss|kill|drop|end|stop|callOff|createParty|switch|fillSample)/;

/** A GM's device and Ann's, each with a new campaign. Ids follow the seed too, as records sort by them. */
export async function twoDevices(seed: string) {
  const ids = seededChance(`ids/${seed}`);
  crypto.getRandomValues = (array) =>
    Object.assign(
      array,
      Array.from(array, () => ids.die(36)),
    );
  const gm = await Walker.create(`gm-${seed}`, 'The table', `gm/${seed}`);
  const ann = await Walker.create(`ann-${seed}`, 'Ann’s villagers', `ann/${seed}`);
  [gm.peers, ann.peers, ann.isPlayer] = [[ann], [gm], true];
  return [gm, ann];
}

/** Gives the GM a second device, with all that the first has. */
export async function addLaptop(gm: Walker, seed: string) {
  const laptop = await Walker.create(`laptop-${seed}`, 'The table', `laptop/${seed}`);
  const parcel = { ...gm.parcelFor(laptop, true), table: laptop.store.head.campaign };
  laptop.play('exchange/accept', laptop.toAccept(parcel));
  laptop.peers = [gm, ...gm.peers];
  for (const peer of laptop.peers) peer.peers.push(laptop);
  return laptop;
}

/** Plays a few actions on any device, mostly from the feature of `target`, and then `target` itself. */
export async function playBurst(gm: Walker, target = gm.any(ACTION_NAMES), others = 5) {
  const devices = [gm, ...gm.peers];
  const forPlayer = /HandIn|nameDeviceOwner/.test(target) || (PLAYER_ACTIONS.includes(target) && gm.yes(0.3));
  const fitting = devices.filter(({ isPlayer }) => isPlayer === forPlayer);
  const walker = fitting.length > 0 ? gm.any(fitting) : gm;
  const names = walker.isPlayer ? PLAYER_ACTIONS : ACTION_NAMES;
  const sameFeature = names.filter((name) => featureOf(name) === featureOf(target));
  for (let turn = 0; turn < Math.min(others, sameFeature.length); turn++) {
    const name = gm.any(gm.yes(0.8) ? sameFeature : gm.any([names, ['exchange/accept', 'engine/edit']]));
    if (!ENDING_ACTIONS.test(name) || gm.yes(0.3)) walker.attempt(name);
  }
  walker.attempt(target);
  await Promise.all(devices.map(({ store }) => store.outbox.flushed()));
  return walker;
}
