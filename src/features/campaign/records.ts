import * as field from '../../engine/fields';
import { defineSingle, type Kind, type RecordOf } from '../../engine/records';

export const Campaign = defineSingle(
  'campaign',
  { name: field.name, luck: field.flag },
  { name: '', luck: false },
);
export type Campaign = RecordOf<typeof Campaign>;

export const kinds: Kind[] = [Campaign];
