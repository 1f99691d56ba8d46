import type { ClashChoice, GameRecord, Records, Values } from '../../../engine';
import {
  Clash,
  capitalised,
  Draft,
  listed,
  ownerIds,
  pick,
  Refusal,
  same,
  seededChance,
  settleClash,
  signed,
} from '../../../engine';
import { brief, countsByKind, fullTitleOf, labelOf, titleOf, valueText } from './words';

export interface ClashAnswer {
  answer: ClashChoice;
  label: string;
  /** Whose value it is, or what it makes the value. */
  hint?: string;
  /** For the journal. */
  text: string;
}

/** A clash in the game's words. */
export interface ClashQuestion {
  id: string;
  /** "Hilda", "Hilda’s Pitchfork". */
  subject: string;
  question: string;
  /** What each side did. */
  facts: string[];
  answers: ClashAnswer[];
}

type Wording = Pick<ClashQuestion, 'question' | 'facts'> & { answers: Omit<ClashAnswer, 'text'>[] };
type SideNames = [string, string];

/** What the game calls one move of a count, by its field and direction. */
const MOVE_NOUNS: Record<string, [one: string, two: string]> = {
  'hp-': ['wound', 'wounds'],
  'hp+': ['healing', 'healings'],
  'xp+': ['XP award', 'XP awards'],
  'coins+': ['haul', 'hauls'],
  'coins-': ['payment', 'payments'],
  'rations-': ['meal', 'meals'],
};

function sideNames({ sides }: Clash, device: string): SideNames {
  const [first, second] = sides.map((side) =>
    side.device === device ? 'This device' : capitalised(side.from),
  );
  return first === second ? ['One device', 'Another device'] : ([first, second] as SideNames);
}

/** The records as an answer would leave them, if it can be given. */
function afterAnswer(records: Records, { id, campaign }: Clash, answer: ClashChoice): Records | undefined {
  const draft = new Draft(records, { campaign, id: '9zzzzzzz' });
  try {
    settleClash(draft, { id, answer, text: '' }, seededChance(''));
    return draft;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function valueWording(
  records: Records,
  { field = '', sides }: Clash,
  record: GameRecord,
  names: SideNames,
): Wording {
  const answers: Wording['answers'] = ([0, 1] as const).map((answer) => ({
    answer,
    label: valueText(records, field, sides[answer].value),
    hint: names[answer],
  }));
  const now = record[field as never];
  if (!sides.some(({ value }) => same(value, now)))
    answers.push({ answer: 'keep', label: valueText(records, field, now), hint: 'As it is now' });
  return {
    question: `${labelOf(records.kinds().get(record.kind), field)}: which stands?`,
    facts: [],
    answers,
  };
}

function countWording(records: Records, clash: Clash, record: GameRecord, names: SideNames): Wording {
  const { field = '', sides } = clash;
  const label = labelOf(records.kinds().get(record.kind), field);
  const result = (answer: ClashChoice): string => {
    const values = pick(afterAnswer(records, clash, answer)?.stored(record.id) ?? record, [field, 'death']);
    return `${label} ${valueText(records, field, values[field])}${field === 'hp' && 'death' in values ? ', dead' : ''}`;
  };
  const nouns = MOVE_NOUNS[`${field}${Number(sides[0].value) < 0 ? '-' : '+'}`];
  return {
    question: nouns ? `One ${nouns[0]} or two?` : `${label}: once or twice?`,
    facts: sides.map(({ value }, at) => `${names[at]}: ${label} ${signed(Number(value))}`),
    answers: [
      { answer: 'change', label: nouns ? `One ${nouns[0]}` : 'Once', hint: result('change') },
      { answer: 'keep', label: nouns ? `Two ${nouns[1]}` : 'Twice', hint: result('keep') },
    ],
  };
}

function twinWording(records: Records, record: GameRecord, names: SideNames): Wording | undefined {
  const fields = records.kinds().get(record.kind)?.sameAs ?? [];
  const keyOf = (one: GameRecord): string => JSON.stringify(pick(one, fields)).toLowerCase();
  const quantityOf = (one: object): number => Number((one as Values).quantity ?? 1);
  const alike = records.unchecked(record.kind).filter((one) => keyOf(one) === keyOf(record));
  if (alike.length < 2) return undefined;
  const total = alike.reduce((sum, one) => sum + quantityOf(one), 0);
  return {
    question: `One ${titleOf(records, record)} or two?`,
    facts: names.map((name) => `${name}: added it`),
    answers: [
      { answer: 'change', label: 'The same one', hint: `${total - quantityOf(record)} in all` },
      { answer: 'keep', label: 'Keep both', hint: `${total} in all` },
    ],
  };
}

function removalWording(records: Records, belongings: GameRecord[], [remover, changer]: SideNames): Wording {
  const facts = [`${remover}: removed it`, `${changer}: changed it`];
  if (belongings.length > 0) facts.push(`With it went ${listed(countsByKind(records, belongings))}`);
  return {
    question: 'Bring it back?',
    facts,
    answers: [
      { answer: 'keep', label: 'Leave it removed' },
      { answer: 'change', label: 'Bring it back', hint: 'With the changes' },
    ],
  };
}

/** Nothing, if there is no longer anything to decide. */
function questionOf(records: Records, clash: Clash, device: string): ClashQuestion | undefined {
  const names = sideNames(clash, device);
  const worded = (subject: string, wording: Wording | undefined): ClashQuestion | undefined =>
    wording && {
      ...wording,
      id: clash.id,
      subject,
      answers: wording.answers.map((one) => ({ ...one, text: `Settled ${subject}: ${brief(one.label)}` })),
    };
  const record = records.stored(clash.record);
  if (clash.type === 'removal') {
    const restored = record ? undefined : afterAnswer(records, clash, 'change');
    const gone = (clash.removed ?? []).flatMap(
      ({ id }) => (!records.stored(id) && restored?.stored(id)) || [],
    );
    // What was changed may be one room of a dungeon that went, and then the dungeon is named.
    const main = gone.find(
      (one) => !ownerIds(records.kinds().get(one.kind), one).some((id) => !records.stored(id)),
    );
    if (!restored || !main) return undefined;
    const rest = gone.filter((one) => one !== main);
    return worded(fullTitleOf(restored, main), removalWording(records, rest, names));
  }
  if (!record) return undefined;
  const subject = fullTitleOf(records, record);
  if (clash.type === 'twin') return worded(subject, twinWording(records, record, names));
  return worded(
    subject,
    (clash.type === 'count' ? countWording : valueWording)(records, clash, record, names),
  );
}

/** The clashes that wait for an answer on this device. It needs every kind loaded. */
export function waitingClashes(records: Records, device: string): ClashQuestion[] {
  return records.where(Clash, 'settled', false).flatMap((clash) => questionOf(records, clash, device) ?? []);
}
