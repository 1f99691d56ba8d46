import { FEATURE_CONDITIONS, steadingTables } from '../../../content/perilous-wilds/fates/steading';
import type {
  SteadingEffect,
  SteadingSize,
  TagName,
} from '../../../content/perilous-wilds/fates/steading-tags';
import { SCALES } from '../../../content/perilous-wilds/fates/steading-tags';
import { capitalised, type Draft, type Outcome, type Row, refuse, rowFor } from '../../../engine';
import { Steading } from '../records';
import { addTag, removeTag, SCALE_NAMES, shiftScale, steadingName, tagsOf } from './steadings';

export type Question = NonNullable<Steading['questions']>[number];
type RowRef = Pick<Question, 'table' | 'total'>;

export function rowAt({ table, total }: RowRef): Row<SteadingEffect> | undefined {
  const found = steadingTables.find(({ id }) => id === table);
  return found && (rowFor(found, total) as Row<SteadingEffect>);
}

export function questionText({ part, ...ref }: Question): string {
  if (part === 'either') return 'Whose home is it?';
  const asked = part === 'feature' ? undefined : rowAt(ref)?.effect?.asks?.[part];
  return `${capitalised(asked?.when ?? FEATURE_CONDITIONS[ref.table.split('/')[2] as SteadingSize])}?`;
}

export function applyEffect(
  draft: Draft,
  steading: string,
  { sets, steps, adds = [], removes }: SteadingEffect,
): void {
  // A boom is counted from Steady, so that a problem taken before it still counts.
  const boom = sets?.population
    ? SCALES.population.indexOf(sets.population) - SCALES.population.indexOf('Steady')
    : 0;
  for (const scale of SCALE_NAMES)
    shiftScale(draft, { steading, scale, by: (steps?.[scale] ?? 0) + (scale === 'population' ? boom : 0) });
  for (const { tag, of, choose, supplied } of adds)
    addTag(draft, { steading, name: tag, argument: of, hint: choose, supplied });
  for (const { id, name, argument } of tagsOf(draft, steading))
    if (name === removes?.tag && argument === removes.of) removeTag(draft, id);
}

export function addQuestion(draft: Draft, id: string, question: Question): void {
  draft.update(Steading, id, { questions: [...(draft.get(Steading, id).questions ?? []), question] });
}

/** Gives a steading a feature or a problem, and stores what the GM must decide as questions. */
export function applyRow(draft: Draft, id: string, ref: RowRef): void {
  const { says, effect = {} } = rowAt(ref) ?? {};
  applyEffect(draft, id, effect);
  draft.update(Steading, id, { about: [draft.get(Steading, id).about, says].filter(Boolean).join(', ') });
  if (effect.either) addQuestion(draft, id, { ...ref, part: 'either' });
  for (const part of [0, 1] as const) if (effect.asks?.[part]) addQuestion(draft, id, { ...ref, part });
}

export function answerQuestion(
  draft: Draft,
  { id, index, yes, tags = [] }: { id: string; index: number; yes: boolean; tags?: TagName[] },
): Outcome {
  const { questions = [] } = draft.get(Steading, id);
  const { part, ...ref } = questions[index] ?? refuse('That has been answered already.');
  draft.update(Steading, id, { questions: questions.filter((_, other) => other !== index) });
  const { effect } = rowAt(ref) ?? {};
  const asked = typeof part === 'number' ? effect?.asks?.[part] : undefined;
  if (yes && part === 'feature') applyRow(draft, id, ref);
  if (yes && asked) applyEffect(draft, id, asked);
  for (const name of tags) addTag(draft, { steading: id, name });
  const otherwise = part === 'either' ? capitalised(effect?.either?.or ?? '') : yes ? 'Yes' : 'No';
  return {
    text: `${steadingName(draft, id)}: ${questionText({ part, ...ref })} ${tags.join(' and ') || otherwise}`,
  };
}
