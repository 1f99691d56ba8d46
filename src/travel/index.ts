// What other domains may use: records and rules, and no screen.

export { chaseView, chaseViewSchema } from './chase/rules/players-view';
export { startWildsJourney } from './wilds/rules/travel';
