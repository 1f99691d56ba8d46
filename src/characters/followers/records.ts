import type { Kind } from '../../engine/records';

export { Follower } from '../party/records';

export const kinds: Kind[] = [];
