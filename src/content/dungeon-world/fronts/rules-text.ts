import type { RulesText } from '../../../engine';
import { FRONTS_SOURCE } from './dangers';

export const rulesText: RulesText[] = [
  {
    ...FRONTS_SOURCE,
    part: 'running',
    title: 'Making a front',
    entries: {
      'Campaign and adventure fronts': 'One slow front spans the campaign. One or two others last a few sessions each. Write them once the first session is over.',
      'Dangers of a front': 'Two or three things that can get worse. Each has a type, an impulse and a doom, and may move to another front.',
      'Grim portents': 'What happens if no one interferes: 1–3 in an adventure front, 3–5 in the campaign’s. Tick one when play brings it about, or as a hard move.',
      'When the doom sets in': 'Once a danger’s last portent has passed. That resolves the danger, and changes the world.',
      'Stakes questions': 'One to three concrete things that you want to know. Only play may answer them.',
      'Resolving a front': 'Set it aside, see what its portents changed, and carry its survivors into another.',
    },
  },
];
