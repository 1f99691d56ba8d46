import { seededChance } from '../../src/engine/chance';
import { STEPS, Walker } from './walker';

export const NAMES = [...STEPS.keys()];
const featureOf = (name: string) => name.split('/')[0];
/** A player's device has only these, and one party. */
const PLAYERS = NAMES.filter(
  (name) =>
    /^(muster|party|moves|advancement|compendium|dice)\/|^exchange\/(handIn|accept)$/.test(name) &&
    !/Party$|moveCharacter|namePlayer/.test(name),
);
/** Taken less often, so that things last long enough to be played with. */
const ENDS = /\/(remove|delete|disband|dismiss|die|drop|end|stop|erase|callOff|found|switch|laySample)/;

/** A GM's device and Ann's, each with a new campaign. Ids follow the seed too, as records sort by them. */
export async function twoDevices(seed: string) {
  const ids = seededChance(`ids/${seed}`);
  crypto.getRandomValues = (array) => array.map(() => ids.die(36));
  const gm = await Walker.found(`gm-${seed}`, 'The table', `gm/${seed}`);
  const ann = await Walker.found(`ann-${seed}`, 'Ann’s villagers', `ann/${seed}`);
  [gm.other, ann.other, ann.isPlayer] = [ann, gm, true];
  return [gm, ann];
}

/** A few actions, on either device, mostly of one feature: that of `aim`, which is tried among them. */
export async function spell(gm: Walker, aim = gm.any(NAMES), others = 5) {
  const onlyAnn = /handIn|nameSelf/.test(aim);
  const walker = onlyAnn || (PLAYERS.includes(aim) && gm.yes(0.3)) ? gm.other : gm;
  const names = walker.isPlayer ? PLAYERS : NAMES;
  const near = names.filter((name) => featureOf(name) === featureOf(aim));
  for (let turn = 0; turn < Math.min(others, near.length); turn++) {
    const name = gm.any(gm.yes(0.8) ? near : gm.any([names, ['exchange/accept', 'engine/edit']]));
    if (!ENDS.test(name) || gm.yes(0.3)) walker.attempt(name);
  }
  walker.attempt(aim);
  await Promise.all([gm, gm.other].map(({ store }) => store.outbox.flushed()));
  return walker;
}
