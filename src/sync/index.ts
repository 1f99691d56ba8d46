// What other domains may use: records and rules, and no screen.

export { type Accepted, accept, journalToAccept } from './exchange/rules/accept';
export { type Comparison, compareCopies, parcelFromCampaign } from './exchange/rules/whole-campaign';
