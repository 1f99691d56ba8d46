import { NAME, PARTS, tables } from '../../../content/funnel-world/village/tables';
import { SCALES, type SteadingTags, withEffect } from '../../../content/perilous-wilds/fates/steading-tags';
import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import type { Fields, Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { Roller } from '../../../engine/tables/roller';
import { registryOf } from '../../../engine/tables/table';
import { Place, World } from '../../map/records';
import { addPlace, moveParty, titleOf } from '../../map/rules/places';
import { Steading, SteadingTag } from '../../steadings/records';
import { foundSteading } from '../../steadings/rules/found';
import { addTag, SCALE_NAMES, shift, steadingAt, summaryOf, tagsOf } from '../../steadings/rules/steadings';
import { HomeVillage } from '../records';

export type Part = keyof typeof PARTS;
type Choices = Omit<Fields<HomeVillage>, 'place'>;

export const OATH = 'it owes an oath';
const PLAIN: SteadingTags = {
  size: 'village',
  prosperity: 'Poor',
  population: 'Steady',
  defenses: 'Militia',
  tags: [],
};

export function homeOf(records: Records): Steading | undefined {
  return steadingAt(records, records.one(HomeVillage).place ?? '');
}

export function tagsFrom({ feature, problem, answers }: Choices): SteadingTags {
  const base: SteadingTags = { ...PLAIN, tags: [{ tag: 'Resource', choose: 'your choice' }] };
  if (answers.includes(OATH)) base.tags.push({ tag: 'Oath', choose: 'a steading' });
  const rolled = [PARTS.feature.rows[feature - 1], PARTS.problem.rows[problem - 1]].reduce(
    (tags, row) => withEffect(tags, row?.effect ?? {}),
    base,
  );
  const adds = rolled.either?.tags.filter((tag) => answers.includes(tag)).map((tag) => ({ tag }));
  return (rolled.asks ?? []).reduce(
    (tags, { when, steps }) => (answers.includes(when) ? withEffect(tags, { steps }) : tags),
    withEffect(rolled, { adds }),
  );
}

/** Applies only the difference, so that what play has changed stays. */
function retag(draft: Draft, steading: string, was: SteadingTags, choices: Choices): Outcome {
  const now = tagsFrom(choices);
  for (const scale of SCALE_NAMES) {
    const steps: readonly string[] = SCALES[scale];
    shift(draft, { steading, scale, by: steps.indexOf(now[scale]) - steps.indexOf(was[scale]) });
  }
  const only = (a: SteadingTags, b: SteadingTags): SteadingTags['tags'] =>
    a.tags.filter((tag) => !JSON.stringify(b.tags).includes(JSON.stringify(tag)));
  for (const { tag, of = '', choose } of only(was, now)) {
    const held = tagsOf(draft, steading).find(
      ({ name, argument, hint, link }) => name === tag && argument === of && hint === choose && !link,
    );
    if (held) draft.remove(SteadingTag, held.id);
  }
  for (const { tag, of, choose } of only(now, was))
    addTag(draft, { steading, name: tag, argument: of, hint: choose });
  const about = [PARTS.feature.rows[choices.feature - 1], PARTS.problem.rows[choices.problem - 1]]
    .flatMap((row) => row?.says ?? [])
    .join(', ');
  const village = draft.update(Steading, steading, { about });
  draft.set(HomeVillage, { ...choices, place: village.place });
  return { text: `${titleOf(draft.get(Place, village.place))}: ${summaryOf(draft, village)}` };
}

const rollName = (chance: Chance): string => new Roller(registryOf(tables), chance).roll(NAME.id).text;

export function buildVillage(
  draft: Draft,
  { name, kingdom }: { name: string; kingdom: boolean },
  chance: Chance,
): Outcome {
  if (homeOf(draft)) refuse('There is a home village already.');
  const { place } = addPlace(draft, { type: 'steading', name: name.trim() || rollName(chance) });
  if (!draft.one(World).party) moveParty(draft, place.id);
  const { id } = foundSteading(draft, { place: place.id, size: 'village', tags: PLAIN });
  const feature = kingdom ? chance.die(6, PARTS.feature.title) : 0;
  return retag(draft, id, PLAIN, { feature, problem: chance.die(6, PARTS.problem.title), answers: [] });
}

export function reviseVillage(draft: Draft, patch: Partial<Choices>): Outcome {
  const was = draft.one(HomeVillage);
  return retag(draft, (homeOf(draft) ?? refuse('There is no home village yet.')).id, tagsFrom(was), {
    ...was,
    ...patch,
  });
}

export function rollAgain(draft: Draft, part: Part | 'name', chance: Chance): Outcome {
  if (part !== 'name') return reviseVillage(draft, { [part]: chance.die(6, PARTS[part].title) });
  return {
    text: `The village is called ${draft.update(Place, draft.one(HomeVillage).place ?? '', { name: rollName(chance) }).name}`,
  };
}
