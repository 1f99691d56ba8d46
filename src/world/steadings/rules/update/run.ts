import { Draft, type Outcome, type Records } from '../../../../engine';
import { applyCapture, applyProfit, applySurplus, applyTrade, applyWant } from './goods';
import { applyCollapse, applyGrowth } from './size';
import { applyAid, applyClash, applyEmbattled, applyOpportunity, settleAttacks } from './war';
import { type Answers, WorldUpdate } from './world-update';

export const HEADLINE = 'News of the world';

const CONDITIONS = {
  Growth: applyGrowth,
  Collapse: applyCollapse,
  Want: applyWant,
  Trade: applyTrade,
  Capture: applyCapture,
  Profit: applyProfit,
  Surplus: applySurplus,
  Aid: applyAid,
  Embattled: applyEmbattled,
  Opportunity: applyOpportunity,
  Clash: applyClash,
};

/** Each condition goes over every steading before the next, and sees what the earlier ones did. */
function run(draft: Draft, answers: Answers): WorldUpdate {
  const update = new WorldUpdate(draft, answers);
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    update.condition = name;
    if (condition === applyAid) settleAttacks(update);
    for (const id of update.activeIds()) condition(update, id);
  }
  return update;
}

/** What an update would do with these answers. Nothing is kept. */
export function previewUpdate(records: Records, answers: Answers): WorldUpdate {
  // Its ids sort last, as those of a real step do.
  return run(new Draft(records, { campaign: '', id: '~' }), answers);
}

export function updateWorld(draft: Draft, answers: Answers): Outcome {
  const { news } = run(draft, answers);
  return { text: [`${HEADLINE}:`, ...(news.size > 0 ? news : ['All is quiet.'])].join('\n') };
}

/** Only the distances are kept for the next update. */
export function answersToKeep(answers: Answers): Answers {
  return Object.fromEntries(Object.entries(answers).filter(([key]) => key.endsWith('/rations')));
}
