import { type Chance, type Records, rollDice, sum } from '../../../engine';
import { canAct, creaturesIn } from '../../party/rules/creatures';
import { activeModifiers, modifiersOf } from './modifiers';

const MAKE_CAMP = 'dw/make-camp';

/** What the party's moves add to everyone's healing in camp, such as a halfling druid's songs. It is rolled once, and only if someone is hurt. */
export function rollCampHealing(records: Records, party: string, chance: Chance): number {
  const campers = creaturesIn(records, party).filter(canAct);
  if (campers.every(({ hp, maxHp }) => hp === maxHp)) return 0;
  const shared = campers
    .flatMap((camper) => modifiersOf(records, camper, { to: 'healing', move: MAKE_CAMP }))
    .filter(({ anyone, moves }) => anyone && moves);
  return sum(
    activeModifiers(shared).map(
      ({ name, by = 0, dice }) =>
        by + (dice ? rollDice(dice.replace(/^\+/, ''), chance, `${name}: healing in camp`).total : 0),
    ),
  );
}
