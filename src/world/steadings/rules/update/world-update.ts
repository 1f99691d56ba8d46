import { SCALES, type Scale, type TagName } from '../../../../content/perilous-wilds/fates/steading-tags';
import { capitalised, type Draft } from '../../../../engine';
import { Steading, SteadingTag } from '../../records';
import type { NewTag } from '../steadings';
import { addTag, placeOfSteading, shiftScale, steadingName, tagsOf, tagText } from '../steadings';

/** By a question's or an event's key. Keys hold no id of a tag, because a preview may have invented the tag. */
export type Answers = Readonly<Record<string, string | undefined>>;
export type Option = readonly [value: string, text: string];

export interface Question {
  key: string;
  label: string;
  /** With none, the answer is a number. */
  options: readonly Option[];
  answer: string;
}

/** One condition that applies to one steading. */
export interface Finding {
  condition: string;
  steading: string;
  why: string;
  questions: Question[];
  effects: string[];
}

/** An event that the app cannot detect, so the GM ticks it. */
export interface GmEvent {
  group: 'blocked' | 'captured' | 'besieged' | 'attacks';
  key: string;
  label: string;
}

const BAD_TAGS: readonly TagName[] = ['Need', 'Enmity', 'Blight', 'Lawless'];

/** One update as it runs. Each change is recorded on the latest finding. */
export class WorldUpdate {
  condition = '';
  readonly findings: Finding[] = [];
  readonly events = new Map<string, GmEvent>();
  readonly news = new Set<string>();
  /** What this update has ruled out for the rest of it: dealings between two steadings, a second capture, a new attack. */
  readonly ruledOut = new Set<string>();
  private readonly tagsBySteading = new Map<string, SteadingTag[]>();

  constructor(
    readonly draft: Draft,
    private readonly answers: Answers,
  ) {
    for (const tag of draft.all(SteadingTag))
      this.tagsBySteading.set(tag.steading, [...this.tags(tag.steading), tag]);
  }

  /** Every steading but the ghost towns. */
  activeIds(): string[] {
    return this.draft.all(Steading).flatMap(({ id }) => (this.isActive(id) ? id : []));
  }

  isActive(id: string | undefined): id is string {
    return (this.draft.find(Steading, id)?.type ?? 'ghost town') !== 'ghost town';
  }

  steading(id: string): Steading {
    return this.draft.get(Steading, id);
  }

  name(id: string): string {
    return steadingName(this.draft, id);
  }

  level(id: string, scale: Scale): string {
    return SCALES[scale][this.steading(id)[scale]] ?? '';
  }

  tags(id: string, ...names: TagName[]): SteadingTag[] {
    return (this.tagsBySteading.get(id) ?? []).filter(
      ({ name }) => names.length === 0 || names.includes(name),
    );
  }

  goodTags(id: string): SteadingTag[] {
    return this.tags(id).filter(({ name }) => !BAD_TAGS.includes(name));
  }

  /** The active steadings that this steading's tags of this name link to. */
  linked(id: string, name: TagName): string[] {
    return [...new Set(this.tags(id, name).flatMap(({ link }) => (this.isActive(link) ? link : [])))];
  }

  tagText(tag: SteadingTag): string {
    return tagText(this.draft, tag);
  }

  addFinding(steading: string, why: string): void {
    this.findings.push({ condition: this.condition, steading, why, questions: [], effects: [] });
  }

  /** Adds a question to the latest finding, and returns its answer. One that is not on offer becomes `usual`. */
  ask(about: string, label: string, options: readonly Option[], usual = options[0]?.[0] ?? ''): string {
    const key = `${this.condition}/${this.findings.at(-1)?.steading}/${about}`;
    const given = this.answers[key] ?? '';
    const fits = options.length > 0 ? options.some(([value]) => value === given) : Number(given) > 0;
    const answer = fits ? given : usual;
    this.findings.at(-1)?.questions.push({ key, label, options, answer });
    return answer;
  }

  askYesNo(about: string, label: string, usual: boolean): boolean {
    const options = ['Yes', 'No'].map((word): Option => [word, word]);
    return this.ask(about, label, options, usual ? 'Yes' : 'No') === 'Yes';
  }

  askEvent(group: GmEvent['group'], about: string, label: string): boolean {
    const key = `${group}/${about}`;
    this.events.set(key, { group, key, label });
    return Boolean(this.answers[key]);
  }

  addEffect(id: string, effect: string): void {
    const finding = this.findings.at(-1);
    finding?.effects.push(finding.steading === id ? effect : `${this.name(id)}: ${effect}`);
  }

  /** News for the players, unless it touches a hidden place. */
  addNews(text: string, ...others: (string | undefined)[]): void {
    const about = [this.findings.at(-1)?.steading, ...others];
    if (!about.some((id) => placeOfSteading(this.draft, id)?.hidden)) this.news.add(text);
  }

  /** Returns whether the scale moved. It stops at its ends, and a Safe tag is lost in place of a step. */
  shift(steading: string, scale: Scale, by: number): boolean {
    if (by < 0 && this.steading(steading)[scale] > 0 && this.spendSafeTag(steading)) return false;
    const before = this.level(steading, scale);
    shiftScale(this.draft, { steading, scale, by });
    const after = this.level(steading, scale);
    this.addEffect(steading, `${capitalised(scale)} ${before === after ? 'stays' : `${before} to`} ${after}`);
    return before !== after;
  }

  gainTag(tag: NewTag): void {
    const { id } = addTag(this.draft, tag);
    this.tagsBySteading.set(tag.steading, tagsOf(this.draft, tag.steading));
    this.addEffect(tag.steading, `Gains ${this.tagText(this.draft.get(SteadingTag, id))}`);
  }

  /** Returns false if a Safe tag was lost in its place. */
  loseTag(tag: SteadingTag): boolean {
    if (!BAD_TAGS.includes(tag.name) && this.spendSafeTag(tag.steading)) return false;
    this.removeTag(tag);
    return true;
  }

  removeTag(tag: SteadingTag, remark = ''): void {
    this.draft.remove(SteadingTag, tag.id);
    this.tagsBySteading.set(tag.steading, tagsOf(this.draft, tag.steading));
    this.addEffect(tag.steading, `Loses ${this.tagText(tag)}${remark}`);
  }

  private spendSafeTag(id: string): boolean {
    const [safe] = this.tags(id, 'Safe');
    if (safe) this.removeTag(safe, ' instead');
    return Boolean(safe);
  }
}
