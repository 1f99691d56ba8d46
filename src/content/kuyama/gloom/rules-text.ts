import type { RulesText } from '../../../engine';

const source = { book: 'kuyama', page: 'Shrouded Places' } as const;

export const tips: RulesText = {
  ...source,
  part: 'running',
  title: 'Making a shrouded place',
  entries: {
    'Two columns': 'Sort any encounter table. Threats go under Shrouded; signs, weather and friendly folk under Clear.',
    'From Shrouded to Clear': 'Show only the threat’s traces: tracks, leavings, a shaken witness.',
    'From Clear to Shrouded': 'Turn it against the party: the pedlar cheats, the breeze brings down stones.',
    'Its pace': 'Six hours a point suits most sites. A refuge, or the way out, lifts it.',
    'A complication': 'Optional. Set one at half to two thirds of the die: flood, fire, a foe on alert, a host out of patience.',
  },
};

export const rulesText: readonly RulesText[] = [
  tips,
  {
    ...source,
    part: 'glossary',
    title: 'Gloom',
    entries: {
      Gloom: 'The threat that builds, at a set interval, while the party lingers somewhere hostile. It worsens random events and opens complications, until it is dispersed.',
      Complication: 'A lasting trouble that the GM may activate once Gloom reaches its threshold.',
      'Shrouded place': 'Somewhere that grows more dangerous the longer the party stays, as its Gloom mounts.',
      'Clear event': 'The milder entry, read when the die beats the Gloom.',
      'Shrouded event': 'The harsher entry, read when the die is at or under the Gloom.',
    },
  },
  {
    ...source,
    part: 'rulings',
    title: 'Keeping Gloom',
    entries: {
      'Part of an interval': 'Carries over, until the Gloom disperses.',
      'Leaving a shrouded place': 'It keeps its Gloom. Only a remedy clears it.',
      Thresholds: 'At or above, and they add up. The GM activates each; dispersal ends them all.',
    },
  },
];
