export { Condition } from '../../characters/conditions/records';
export const kinds = [];
