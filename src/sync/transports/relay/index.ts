export { brokerNamedIn, inviteByRelay, joinByRelay, relayChosen } from './pairing';
export { endRelay } from './running';
