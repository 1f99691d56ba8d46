import type { Kind } from '../../engine';
import { Character, CharacterClass, PortraitDrawing } from './records/character';
import { Foe, FoeGroup } from './records/foe';
import { Dependant, Follower } from './records/follower';
import { Item } from './records/item';
import { ActiveParty, Party } from './records/party';

export {
  ABILITY_NAMES,
  Character,
  CharacterClass,
  COIN_LIMIT,
  DRAWING_SIDE,
  HP_LIMIT,
  NEW_CHARACTER_FIELDS,
  POINT_LIMIT,
  PortraitDrawing,
  PREPARATION_LIMIT,
  STROKE_LIMIT,
} from './records/character';
export { FOE_LIMIT, Foe, FoeGroup } from './records/foe';
export { Dependant, Follower, TAG_LIMIT } from './records/follower';
export { Item, USE_UNITS } from './records/item';
export { ActiveParty, Party, PROVISION_LIMIT, RATION_LIMIT } from './records/party';

export const kinds: Kind[] = [
  CharacterClass,
  Party,
  ActiveParty,
  Character,
  Item,
  PortraitDrawing,
  Dependant,
  Follower,
  FoeGroup,
  Foe,
];
