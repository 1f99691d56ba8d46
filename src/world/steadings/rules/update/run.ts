import { Draft, type Entry, type Outcome, type Records } from '../../../../engine';
import { applyCapture, applyProfit, applySurplus, applyTrade, applyWant } from './goods';
import { applyCollapse, applyGrowth } from './size';
import { applyAid, applyClash, applyEmbattled, applyOpportunity, settleAttacks } from './war';
import { type Answers, type Finding, WorldUpdate } from './world-update';

const HEADLINE = 'News of the world:';
/** The topic of an update's journal entry. The entry's `detail` is its answers. */
const TOPIC = 'world-update';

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

function findingText(update: WorldUpdate, { condition, steading, why, questions, effects }: Finding): string {
  const answered = questions.map(
    ({ label, options, answer }) => `${label} ${options.find(([value]) => value === answer)?.[1] ?? answer}.`,
  );
  return [
    `${condition}, ${update.name(steading)}:`,
    why,
    ...answered,
    `${effects.join(', ') || 'No change'}.`,
  ].join(' ');
}

/** Its text is the players' news, then an empty line, then each finding with the GM's answers. */
export function updateWorld(draft: Draft, answers: Answers): Outcome {
  const update = run(draft, answers);
  const news = [HEADLINE, ...(update.news.size > 0 ? update.news : ['All is quiet.'])].join('\n');
  const findings = update.findings.map((finding) => findingText(update, finding)).join('\n');
  const given = Object.fromEntries(Object.entries(answers).filter(([, answer]) => answer !== undefined));
  return { text: `${news}\n\n${findings}`.trim(), topic: TOPIC, detail: given };
}

/** The players' news in a step's text, if the step is an update. */
export function newsIn(text: string): string[] | undefined {
  const [first, ...news] = text.split('\n\n')[0]?.split('\n') ?? [];
  return first === HEADLINE ? news : undefined;
}

/** Only the distances are kept for the next update. */
export function answersToKeep(answers: Answers): Answers {
  return Object.fromEntries(Object.entries(answers).filter(([key]) => key.endsWith('/rations')));
}

/** The latest update, or undo or redo of one. The journal is oldest first. */
export function lastUpdateStep(journal: readonly Entry[]): Entry | undefined {
  return journal.findLast(({ topic, about }) => topic === TOPIC || about === TOPIC);
}

/** The answers to start from after that step: an undone update gives its own back. */
export function answersAfter({ undoes }: Entry, journal: readonly Entry[], entered: Answers): Answers {
  const undone = journal.find(({ id }) => id === undoes);
  return undone ? { ...(undone.detail as Answers) } : answersToKeep(entered);
}
