import type { Outcome } from '../../../../engine/action';
import { Draft } from '../../../../engine/draft';
import type { Records } from '../../../../engine/records';
import { capture, profit, surplus, trade, want } from './goods';
import { type Answers, Season } from './season';
import { collapse, growth } from './size';
import { aid, clash, embattled, muster, opportunity } from './war';

export const HEADLINE = 'News of the world';

const CONDITIONS = {
  Growth: growth,
  Collapse: collapse,
  Want: want,
  Trade: trade,
  Capture: capture,
  Profit: profit,
  Surplus: surplus,
  Aid: aid,
  Embattled: embattled,
  Opportunity: opportunity,
  Clash: clash,
};

/** Each condition goes over every steading before the next, and sees what the earlier ones did. */
function run(draft: Draft, answers: Answers): Season {
  const season = new Season(draft, answers);
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    season.condition = name;
    if (condition === aid) muster(season);
    for (const id of season.living()) condition(season, id);
  }
  return season;
}

/** What an update would do with these answers. Nothing is kept. */
export function foresee(records: Records, answers: Answers): Season {
  // Its ids sort last, as those of a real step do.
  return run(new Draft(records, { campaign: '', id: '~' }), answers);
}

export function updateWorld(draft: Draft, answers: Answers): Outcome {
  const { news } = run(draft, answers);
  return { text: [`${HEADLINE}:`, ...(news.size > 0 ? news : ['All is quiet.'])].join('\n') };
}

/** Distances hold good for the next update; no other answer does. */
export function lasting(answers: Answers): Answers {
  return Object.fromEntries(Object.entries(answers).filter(([key]) => key.endsWith('/rations')));
}
