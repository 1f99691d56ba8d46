import type { Kind } from '../../engine/records';

export { FOE_LIMIT, Foe, FoeGroup } from '../party/records';

export const kinds: Kind[] = [];
