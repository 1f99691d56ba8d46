import { Character } from '../../../characters';
import { Depths, Dungeon } from '../../../dungeons';
import { type IconName, type Kind, linkTo, type Records, recordKey } from '../../../engine';
import { Front } from '../../fronts/records';
import { Person } from '../../people/records';
import { Place } from '../../places/records';
import type { RecapLine } from '../records';

export const TOPIC_LOOKS: Record<RecapLine['topic'], { name: string; icon: IconName }> = {
  story: { name: 'Story', icon: 'gi:scroll-quill' },
  place: { name: 'Place', icon: 'gi:direction-signs' },
  person: { name: 'Person', icon: 'gi:three-friends' },
  treasure: { name: 'Treasure', icon: 'gi:open-treasure-chest' },
  death: { name: 'Death', icon: 'gi:tombstone' },
  level: { name: 'Level', icon: 'gi:upgrade' },
  portent: { name: 'Portent', icon: 'gi:raven' },
};

/** Search knows a record by its address, unless it is `keyed`. */
const SUBJECTS: { kind: Kind; path: string; keyed?: true }[] = [
  { kind: Place, path: '/world/place' },
  { kind: Person, path: '/people', keyed: true },
  { kind: Front, path: '/world/fronts', keyed: true },
  { kind: Dungeon, path: '/tarot' },
  { kind: Depths, path: '/depths' },
  { kind: Character, path: '/party' },
];

/** What a line is about, while that is in the campaign. */
export function subjectOf(
  records: Records,
  { about }: RecapLine,
): { name: string; to: string; key: string } | undefined {
  for (const { kind, path, keyed } of SUBJECTS) {
    const record = records.find(kind, about);
    if (!record || !('name' in record)) continue;
    const to = `${path}/${record.id}`;
    return { name: String(record.name), to, key: keyed ? recordKey(record) : to };
  }
  return undefined;
}

/** The line with a link to its subject: on the name where the line has it, and otherwise at the end. */
export function linkedLine(records: Records, line: RecapLine): string {
  const subject = subjectOf(records, line);
  const text = line.wording ?? line.text;
  if (!subject?.name || text.includes(subject.key)) return text;
  const link = linkTo(subject);
  return !line.wording && text.includes(subject.name)
    ? text.replace(subject.name, () => link)
    : `${text} (${link})`;
}
