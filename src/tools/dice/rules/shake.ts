// In m/s², gravity included: about 2.5 g, which picking a phone up does not reach.
const JOLT = 25;
// In milliseconds.
const SAME_JOLT = 80;
const PAUSE = 600;
const JOLTS = 3;

/**
 * Give it each reading of the motion sensor. It answers true once a shake, at the third jolt,
 * so that a knock on the table is no roll and a long shake is only one.
 */
export function shakeDetector(): (force: number, at: number) => boolean {
  let jolts = 0;
  let last = Number.NEGATIVE_INFINITY;
  let calmed = true;
  return (force, at) => {
    const fresh = force >= JOLT && calmed && at - last >= SAME_JOLT;
    calmed = force < JOLT;
    if (!fresh) return false;
    jolts = at - last > PAUSE ? 1 : jolts + 1;
    last = at;
    return jolts === JOLTS;
  };
}
