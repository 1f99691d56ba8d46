import { tables, VILLAGE_NAME, VILLAGE_PARTS } from '../../../content/funnel-world/village/tables';
import { SCALES, type SteadingTags, withEffect } from '../../../content/perilous-wilds/fates/steading-tags';
import type { Chance, Draft, Fields, Outcome, Records } from '../../../engine';
import { capitalised, Roller, refuse, registryOf } from '../../../engine';
import { Place, World } from '../../places/records';
import { addPlace, moveParty, placeTitle } from '../../places/rules/places';
import { Steading, SteadingTag } from '../../steadings/records';
import { foundSteading } from '../../steadings/rules/found';
import {
  addTag,
  SCALE_NAMES,
  shiftScale,
  steadingAt,
  steadingSummary,
  tagsOf,
} from '../../steadings/rules/steadings';
import { HomeVillage } from '../records';

export type VillagePart = keyof typeof VILLAGE_PARTS;
type Choices = Omit<Fields<HomeVillage>, 'place'>;

export const OATH_ANSWER = 'it owes an oath';
const BASE_TAGS: SteadingTags = {
  size: 'village',
  prosperity: 'Poor',
  population: 'Steady',
  defenses: 'Militia',
  tags: [],
};

export function homeVillageOf(records: Records): Steading | undefined {
  return steadingAt(records, records.one(HomeVillage).place ?? '');
}

function tagsFrom({ feature, problem, answers }: Choices): SteadingTags {
  const base: SteadingTags = { ...BASE_TAGS, tags: [{ tag: 'Resource', choose: 'your choice' }] };
  if (answers.includes(OATH_ANSWER)) base.tags.push({ tag: 'Oath', choose: 'a steading' });
  const rolled = [VILLAGE_PARTS.feature.rows[feature - 1], VILLAGE_PARTS.problem.rows[problem - 1]].reduce(
    (tags, row) => withEffect(tags, row?.effect ?? {}),
    base,
  );
  const adds = rolled.either?.tags.filter((tag) => answers.includes(tag)).map((tag) => ({ tag }));
  return (rolled.asks ?? []).reduce(
    (tags, { when, steps }) => (answers.includes(when) ? withEffect(tags, { steps }) : tags),
    withEffect(rolled, { adds }),
  );
}

/** The options that a feature and a problem leave the GM to tick. */
export function questionsOf(choices: Choices): string[] {
  const { asks = [], either } = tagsFrom(choices);
  return [...asks.map(({ when }) => when), ...(either?.tags ?? []), OATH_ANSWER];
}

/** Each part and answer that differs, for the journal. */
function changesText(before: Choices, after: Choices): string[] {
  const parts = (['feature', 'problem'] as const)
    .filter((part) => before[part] !== after[part])
    .map(
      (part) =>
        `${capitalised(part)}: ${VILLAGE_PARTS[part].rows[after[part] - 1]?.text.split(': ')[0] ?? 'None'}`,
    );
  const answers = questionsOf(after)
    .filter((asked) => before.answers.includes(asked) !== after.answers.includes(asked))
    .map((asked) => `${capitalised(asked)}? ${after.answers.includes(asked) ? 'Yes' : 'No'}`);
  return [...parts, ...answers];
}

/** Applies only the difference, so that what play has changed stays. */
function applyChoices(draft: Draft, steading: string, before: SteadingTags, choices: Choices): Outcome {
  const after = tagsFrom(choices);
  for (const scale of SCALE_NAMES) {
    const steps: readonly string[] = SCALES[scale];
    shiftScale(draft, { steading, scale, by: steps.indexOf(after[scale]) - steps.indexOf(before[scale]) });
  }
  const onlyIn = (a: SteadingTags, b: SteadingTags): SteadingTags['tags'] =>
    a.tags.filter((tag) => !JSON.stringify(b.tags).includes(JSON.stringify(tag)));
  for (const { tag, of = '', choose } of onlyIn(before, after)) {
    const existing = tagsOf(draft, steading).find(
      ({ name, argument, hint, link }) => name === tag && argument === of && hint === choose && !link,
    );
    if (existing) draft.remove(SteadingTag, existing.id);
  }
  for (const { tag, of, choose } of onlyIn(after, before))
    addTag(draft, { steading, name: tag, argument: of, hint: choose });
  const about = [
    VILLAGE_PARTS.feature.rows[choices.feature - 1],
    VILLAGE_PARTS.problem.rows[choices.problem - 1],
  ]
    .flatMap((row) => row?.says ?? [])
    .join(', ');
  const village = draft.update(Steading, steading, { about });
  draft.set(HomeVillage, { ...choices, place: village.place });
  return { text: `${placeTitle(draft.get(Place, village.place))}: ${steadingSummary(draft, village)}` };
}

const rollName = (chance: Chance): string =>
  new Roller(registryOf(tables), chance).roll(VILLAGE_NAME.id).text;

export function buildVillage(
  draft: Draft,
  { name, kingdom }: { name: string; kingdom: boolean },
  chance: Chance,
): Outcome {
  if (homeVillageOf(draft)) refuse('There is a home village already.');
  const { place } = addPlace(draft, { type: 'steading', name: name.trim() || rollName(chance) });
  if (!draft.one(World).party) moveParty(draft, place.id);
  const { id } = foundSteading(draft, { place: place.id, size: 'village', tags: BASE_TAGS });
  const feature = kingdom ? chance.die(6, VILLAGE_PARTS.feature.title) : 0;
  return applyChoices(draft, id, BASE_TAGS, {
    feature,
    problem: chance.die(6, VILLAGE_PARTS.problem.title),
    answers: [],
  });
}

export function reviseVillage(draft: Draft, patch: Partial<Choices>): Outcome {
  const before = draft.one(HomeVillage);
  const { id } = homeVillageOf(draft) ?? refuse('There is no home village yet.');
  const chosen = { ...before, ...patch };
  // An answer goes with the feature or problem that asked for it.
  const after = {
    ...chosen,
    answers: chosen.answers.filter((answer) => questionsOf(chosen).includes(answer)),
  };
  const { text } = applyChoices(draft, id, tagsFrom(before), after);
  return { text: [text, ...changesText(before, after)].join('. ') };
}

export function rerollVillagePart(draft: Draft, part: VillagePart | 'name', chance: Chance): Outcome {
  if (part !== 'name') return reviseVillage(draft, { [part]: chance.die(6, VILLAGE_PARTS[part].title) });
  const { name } = draft.update(Place, draft.one(HomeVillage).place ?? '', { name: rollName(chance) });
  return { text: `The village is called ${name}` };
}
