import type { BookMonster } from '../../../engine';
import { CAVERN_DWELLERS } from './cavern-dwellers';
import { DARK_WOODS } from './dark-woods';
import { FOLK_OF_THE_REALM } from './folk-of-the-realm';
import { LOWER_DEPTHS } from './lower-depths';
import { PLANAR_POWERS } from './planar-powers';
import { RAVENOUS_HORDES } from './ravenous-hordes';
import { SWAMP_DENIZENS } from './swamp-denizens';
import { TWISTED_EXPERIMENTS } from './twisted-experiments';
import { UNDEAD_LEGIONS } from './undead-legions';

/** The book sorts its monsters into settings, by where they are met. */
export const MONSTER_SETTINGS: readonly { name: string; monsters: readonly BookMonster[] }[] = [
  { name: 'Cavern Dwellers', monsters: CAVERN_DWELLERS },
  { name: 'Swamp Denizens', monsters: SWAMP_DENIZENS },
  { name: 'Undead Legions', monsters: UNDEAD_LEGIONS },
  { name: 'Dark Woods', monsters: DARK_WOODS },
  { name: 'Ravenous Hordes', monsters: RAVENOUS_HORDES },
  { name: 'Twisted Experiments', monsters: TWISTED_EXPERIMENTS },
  { name: 'Lower Depths', monsters: LOWER_DEPTHS },
  { name: 'Planar Powers', monsters: PLANAR_POWERS },
  { name: 'Folk of the Realm', monsters: FOLK_OF_THE_REALM },
];

export const DW_MONSTERS: readonly BookMonster[] = MONSTER_SETTINGS.flatMap(({ monsters }) => monsters);
