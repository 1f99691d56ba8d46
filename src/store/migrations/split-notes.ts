import {
  applyPatch,
  type CampaignData,
  type Entry,
  type GameRecord,
  patchBetween,
  type Values,
} from '../../engine';
import { eachRecord } from './each-record';

// In format 1 a character's `notes` travelled. Now they are the GM's secret, and `sharedNotes` travel.

type Loose = GameRecord & Values;
/** By character id. */
type Texts = Map<string, string>;

/** The place of `notes` among the `values` of a character's row in the share ledger. */
const NOTES = 41;
const FOLLOWED = ['character', 'share-ledger'];

/** Damaged notes stay where they are. */
function withShared(character: Loose, shared: unknown): Loose {
  if (!shared || typeof shared !== 'string') return character;
  return { ...character, sharedNotes: shared, ...(character.notes === shared && { notes: '' }) };
}

const shareAll = eachRecord('character', (record) => [withShared(record as Loose, (record as Loose).notes)]);

/** The notes that a step's parcel took to a player or brought from one. `records` are as the step left them. */
function notesCarried({ text, changes }: Entry, records: ReadonlyMap<string, Loose | null>): Texts {
  const texts: Texts = new Map();
  const player = /^Handed over to (.*)$/s.exec(text)?.[1];
  const rows = player ? [...records.keys()] : changes.map(({ id }) => id);
  for (const row of rows.map((id) => records.get(id))) {
    if (row?.kind !== 'share-ledger' || row.sort !== 0 || !Array.isArray(row.values)) continue;
    const [key, notes] = [String(row.key), row.values[NOTES]];
    // Accepting a hand-in also entered the GM's own unsent text in the ledger.
    const carried = player
      ? records.get(key)?.player === player && records.get(key)?.notes === notes
      : !text.startsWith('Accepted ') ||
        changes.some(({ id, after }) => id === key && after?.notes === notes);
    if (carried && row.values[0] && typeof notes === 'string') texts.set(key, notes);
  }
  return texts;
}

/** At every step of a GM's journal, what the player then had is shared, and any other text is secret. */
function shareWhatWasSent({ id: campaign, records, entries }: CampaignData): CampaignData {
  const old = new Map<string, Loose | null>();
  const characters = new Map<string, Loose | null>();
  const shared: Texts = new Map();
  /** By step, the shared texts that its undo or redo puts back. */
  const replaced = new Map<string, Texts>();

  const moved = entries.map((entry): Entry => {
    const followed = entry.changes.filter(({ kind }) => FOLLOWED.includes(kind));
    for (const patch of followed)
      old.set(patch.id, applyPatch(patch, old.get(patch.id) ?? null, campaign) as Loose | null);
    const target = entry.undoes ?? entry.redoes;
    const texts = (target ? replaced.get(target) : notesCarried(entry, old)) ?? new Map<string, string>();
    if (followed.length === 0 && texts.size === 0) return entry;
    if (texts.size > 0)
      replaced.set(target ?? entry.id, new Map([...texts.keys()].map((id) => [id, shared.get(id) ?? ''])));
    for (const [id, text] of texts) shared.set(id, text);

    const patchFor = (id: string): Entry['changes'] => {
      const record = old.get(id);
      const after = record?.kind === 'character' ? withShared(record, shared.get(id)) : null;
      const patch = patchBetween(characters.get(id) ?? null, after);
      characters.set(id, after);
      return patch ? [patch] : [];
    };
    const own = entry.changes.flatMap((patch) => (patch.kind === 'character' ? patchFor(patch.id) : patch));
    return { ...entry, changes: [...own, ...[...texts.keys()].flatMap(patchFor)] };
  });

  return {
    id: campaign,
    records: records.map((record) =>
      record.kind === 'character' ? withShared(record as Loose, shared.get(record.id)) : record,
    ),
    entries: moved,
  };
}

export function splitNotes(campaign: CampaignData): CampaignData {
  const isPlayers = campaign.records.some((record) => record.kind === 'seat' && (record as Loose).player);
  return isPlayers ? shareAll(campaign) : shareWhatWasSent(campaign);
}
