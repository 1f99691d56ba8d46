import { SCALES, type Scale, type TagName } from '../../../../content/perilous-wilds/fates/steading-tags';
import type { Draft } from '../../../../engine/draft';
import { capitalised } from '../../../../engine/words';
import { Place } from '../../../map/records';
import { Steading, SteadingTag } from '../../records';
import { addTag, type NewTag, nameOf, shift, tagsOf, tagText } from '../steadings';

/** By a question's or an event's key. Keys hold no id of a tag, which a preview may have made up. */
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

/** Something that only the GM can say has happened. */
export interface Happening {
  group: 'blocked' | 'captured' | 'besieged' | 'attacks';
  key: string;
  label: string;
}

const BURDENS: readonly TagName[] = ['Need', 'Enmity', 'Blight', 'Lawless'];

/** One update as it runs. Each change is noted on the latest finding. */
export class Season {
  condition = '';
  readonly findings: Finding[] = [];
  readonly happenings = new Map<string, Happening>();
  readonly news = new Set<string>();
  /** What this update has ruled out for the rest of it: dealings between two steadings, a second capture, a new attack. */
  readonly cut = new Set<string>();
  private readonly held = new Map<string, SteadingTag[]>();

  constructor(
    readonly draft: Draft,
    private readonly answers: Answers,
  ) {
    for (const tag of draft.all(SteadingTag)) this.held.set(tag.steading, [...this.tags(tag.steading), tag]);
  }

  /** Every steading but the ghost towns. */
  living(): string[] {
    return this.draft.all(Steading).flatMap(({ id }) => (this.lives(id) ? id : []));
  }

  lives(id: string | undefined): id is string {
    return (this.draft.find(Steading, id)?.type ?? 'ghost town') !== 'ghost town';
  }

  of(id: string): Steading {
    return this.draft.get(Steading, id);
  }

  name(id: string): string {
    return nameOf(this.draft, id);
  }

  level(id: string, scale: Scale): string {
    return SCALES[scale][this.of(id)[scale]] ?? '';
  }

  tags(id: string, ...names: TagName[]): SteadingTag[] {
    return (this.held.get(id) ?? []).filter(({ name }) => names.length === 0 || names.includes(name));
  }

  boons(id: string): SteadingTag[] {
    return this.tags(id).filter(({ name }) => !BURDENS.includes(name));
  }

  /** The living steadings that one's tags of this name point to. */
  linked(id: string, name: TagName): string[] {
    return [...new Set(this.tags(id, name).flatMap(({ link }) => (this.lives(link) ? link : [])))];
  }

  text(tag: SteadingTag): string {
    return tagText(this.draft, tag);
  }

  find(steading: string, why: string): void {
    this.findings.push({ condition: this.condition, steading, why, questions: [], effects: [] });
  }

  /** An answer that is no longer on offer gives way to the usual one. */
  ask(about: string, label: string, options: readonly Option[], usual = options[0]?.[0] ?? ''): string {
    const key = `${this.condition}/${this.findings.at(-1)?.steading}/${about}`;
    const given = this.answers[key] ?? '';
    const fits = options.length > 0 ? options.some(([value]) => value === given) : Number(given) > 0;
    const answer = fits ? given : usual;
    this.findings.at(-1)?.questions.push({ key, label, options, answer });
    return answer;
  }

  agrees(about: string, label: string, usual: boolean): boolean {
    const options = ['Yes', 'No'].map((word): Option => [word, word]);
    return this.ask(about, label, options, usual ? 'Yes' : 'No') === 'Yes';
  }

  happened(group: Happening['group'], about: string, label: string): boolean {
    const key = `${group}/${about}`;
    this.happenings.set(key, { group, key, label });
    return Boolean(this.answers[key]);
  }

  note(id: string, effect: string): void {
    const finding = this.findings.at(-1);
    finding?.effects.push(finding.steading === id ? effect : `${this.name(id)}: ${effect}`);
  }

  /** News for the players, unless it touches a hidden place. */
  tell(line: string, ...others: (string | undefined)[]): void {
    const about = [this.findings.at(-1)?.steading, ...others];
    const hidden = (id?: string): boolean =>
      Boolean(this.draft.find(Place, this.draft.find(Steading, id)?.place)?.hidden);
    if (!about.some(hidden)) this.news.add(line);
  }

  /** Says whether the scale moved: it stops at its ends, and Safe goes in place of a loss. */
  shift(steading: string, scale: Scale, by: number): boolean {
    if (by < 0 && this.of(steading)[scale] > 0 && this.spared(steading)) return false;
    const before = this.level(steading, scale);
    shift(this.draft, { steading, scale, by });
    const after = this.level(steading, scale);
    this.note(steading, `${capitalised(scale)} ${before === after ? 'stays' : `${before} to`} ${after}`);
    return before !== after;
  }

  gain(tag: NewTag): void {
    const { id } = addTag(this.draft, tag);
    this.held.set(tag.steading, tagsOf(this.draft, tag.steading));
    this.note(tag.steading, `Gains ${this.text(this.draft.get(SteadingTag, id))}`);
  }

  /** Says whether the tag was lost, and not Safe in its place. */
  lose(tag: SteadingTag): boolean {
    if (!BURDENS.includes(tag.name) && this.spared(tag.steading)) return false;
    this.drop(tag);
    return true;
  }

  drop(tag: SteadingTag, remark = ''): void {
    this.draft.remove(SteadingTag, tag.id);
    this.held.set(
      tag.steading,
      this.tags(tag.steading).filter(({ id }) => id !== tag.id),
    );
    this.note(tag.steading, `Loses ${this.text(tag)}${remark}`);
  }

  private spared(id: string): boolean {
    const [safe] = this.tags(id, 'Safe');
    if (safe) this.drop(safe, ' instead');
    return Boolean(safe);
  }
}
