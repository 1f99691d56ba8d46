import {
  type CampaignData,
  counted,
  type GameRecord,
  type Kind,
  NAME_LIMIT,
  validationError,
} from '../engine';

const COPY_MARK = ' (restored)';

/** From a campaign's first record, which may be damaged. */
export function campaignName(record: GameRecord | undefined): string {
  return record && 'name' in record && typeof record.name === 'string' && record.name
    ? record.name.slice(0, NAME_LIMIT)
    : 'Unnamed campaign';
}

export interface Preview {
  name: string;
  /** Such as "12 characters". */
  contents: string[];
  /** Records that are damaged, or of a kind unknown here. They are restored as they are, and stay set aside. */
  unreadable: number;
  lastPlayed: number | undefined;
}

export function previewOf(
  { records, entries, pictures = [] }: CampaignData,
  kinds: readonly Kind[],
): Preview {
  const byName = new Map(kinds.map((kind) => [kind.name, kind]));
  const counts = new Map<Kind, number>();
  let unreadable = 0;
  for (const record of records) {
    const kind = byName.get(record.kind);
    if (!kind || validationError(kind, record)) unreadable++;
    else if (!('initial' in kind)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const lines = entries.filter((entry) => !entry.undoes && !entry.redoes).length;
  const damaged = pictures.filter(({ bytes }) => !bytes).length;
  const sound = pictures.length - damaged;
  return {
    name: campaignName(records.find(({ id }) => id === 'campaign')),
    contents: [
      ...[...counts].map(([kind, count]) => counted(count, ...kind.noun)),
      ...(sound > 0 ? [counted(sound, 'picture')] : []),
      ...(damaged > 0 ? [`${counted(damaged, 'damaged picture')} to leave out`] : []),
      counted(lines, 'journal line'),
    ],
    unreadable,
    lastPlayed: entries.at(-1)?.at,
  };
}

/** The campaign under a new id and a marked name, to stand beside the one it came from. */
export function copyOf(campaign: CampaignData, id: string): CampaignData {
  const marked = (name: string): string => name.slice(0, NAME_LIMIT - COPY_MARK.length) + COPY_MARK;
  const moved = (record: GameRecord): GameRecord => ({
    ...record,
    campaign: id,
    ...(record.id === 'campaign' && { name: marked(campaignName(record)) }),
  });
  return { ...campaign, id, records: campaign.records.map(moved) };
}
