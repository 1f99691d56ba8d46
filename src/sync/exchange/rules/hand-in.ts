import { Character } from '../../../characters';
import type { Action, Records } from '../../../engine';
import {
  changeablePart,
  type Entry,
  inOrder,
  NOTE_LIMIT,
  type Patch,
  refuse,
  type Versions,
} from '../../../engine';
import { DeviceOwner, SharedNote } from '../../../tools';
import { GM_PEER, Peer } from '../records';
import { lastState, sinceMigration } from './format-1/player';
import { asSent, type Journal, unpacked } from './journal';
import type { HandIn } from './parcel';
import { gmHolds, playersIn, refuseUnlessPlayers } from './players';

/** On a player's device: the entries that a GM with these versions lacks, as far as a player may hand them in. */
export function unconfirmed(
  records: Records,
  journal: readonly Entry[],
  has: Versions,
  link: string,
): HandIn['entries'] {
  const own = new Set(journal.map(({ id }) => id));
  return unpacked(journal)
    .filter((entry) => !gmHolds(has, link, entry))
    .map(({ id, device, tick, at, text, undoes, redoes, changes }) => ({
      id,
      device,
      tick,
      at,
      text: `${undoes ? 'Undid: ' : redoes ? 'Redid: ' : ''}${text}`.slice(0, NOTE_LIMIT),
      ...(!own.has(id) && { returned: true }),
      changes: changes.flatMap((patch) => changeablePart(records.kinds().get(patch.kind), patch) ?? []),
    }))
    .filter(({ changes }) => changes.length > 0)
    .sort(inOrder);
}

/** A note that is no longer shared goes without its words, though the steps that shared it are handed in. */
function withoutWithdrawnText(records: Records, patch: Patch): Patch {
  if (patch.kind !== SharedNote.name || records.stored(patch.id)) return patch;
  const { before, after } = patch;
  return { ...patch, before: before && { ...before, text: '' }, after: after && { ...after, text: '' } };
}

/** Settles whose device this is, before a hand-in. */
export const prepareHandIn: Action = (draft) => {
  refuseUnlessPlayers(draft);
  const owner = draft.one(DeviceOwner);
  if (!owner.table && draft.all(Character).length === 0)
    refuse('There is no one to hand in. Muster some villagers first.');
  const player =
    (owner.table ? owner.player : playersIn(draft)[0]) ||
    refuse('Put your name on a character as their player, so that the GM knows whose they are.');
  draft.set(DeviceOwner, { player, link: owner.link ?? draft.campaign });
  return { text: 'Handed in to the GM', marks: { fixed: true } };
};

/** From a player to the GM. It takes the whole journal. */
export function handIn(records: Records, { format, head, recent }: Journal & { format: number }): HandIn {
  const { player, table, link = refuse('This is not a player’s campaign.') } = records.one(DeviceOwner);
  const gm = records.find(Peer, GM_PEER);
  return asSent({
    format,
    type: 'hand-in',
    table,
    player,
    link,
    device: head.device,
    has: head.has,
    since: gm?.has ?? {},
    complete: !!gm?.view,
    mapsDigest: gm?.maps,
    entries: unconfirmed(records, sinceMigration(records, recent), gm?.has ?? {}, link).map((entry) => ({
      ...entry,
      changes: entry.changes.map((patch) => withoutWithdrawnText(records, patch)),
    })),
    format1: lastState(records, { head, recent }, gm?.has ?? {}),
  });
}
