// What other domains may use: records and rules, and no screen.

export { startWildsJourney } from './wilds/rules/travel';
