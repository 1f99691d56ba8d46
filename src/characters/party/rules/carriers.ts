export { getCreature as carrierOf } from './creatures';
