import { Boons } from '../../../characters';
import type { Action, Records } from '../../../engine';
import {
  automaticChance,
  Campaign,
  type Chance,
  counted,
  Draft,
  Refusal,
  refuse,
  same,
  seededChance,
} from '../../../engine';
import { DeviceOwner, PlayerView } from '../../../tools';
import { Link } from '../records';
import { checkSide, GM, homeOf, openLedger, PLAYER, saveLedger } from './ledger';
import { welcome } from './newcomers';
import type { Parcel } from './parcel';
import { type Choices, type Clash, type Taken, takeRows } from './take';

export type { Choices, Clash };

export interface Preview {
  /** "Ann", or "the GM". */
  from: string;
  lines: string[];
  clashes: Clash[];
  /** Why it cannot be accepted. There are then no lines and no clashes. */
  refusal?: string;
}

const senderOf = ({ hand, player }: Parcel): string => (hand === 'in' ? player : 'the GM');

function checkAddress(records: Records, { hand, player, from, to, stamp }: Parcel): void {
  const home = homeOf(records);
  if (from === home) refuse('This parcel was made in this campaign. Read it on the other device.');
  checkSide(records, hand === 'in' ? GM : PLAYER);
  const seat = records.one(DeviceOwner);
  const link = records.where(Link, 'player', hand === 'in' ? player : '')[0];
  if (hand === 'in' ? to && to !== home : seat.table && seat.table !== from) {
    refuse('This parcel is from another campaign. Open that one, or start a new one for it.');
  }
  if (seat.player && seat.player !== player)
    refuse(`This parcel is for ${player}, and this device is ${seat.player}’s.`);
  if (link?.peer === from && stamp <= link.heard)
    refuse('This parcel, or a later one, has already been read.');
  if (hand === 'in' && !to && link?.peer && link.peer !== from) {
    refuse(
      `Another device already hands in as ${player}. Change the player’s name on the new one, or hand over to it first.`,
    );
  }
}

/** On a player's device: the GM's optional rules, and news of the party. */
function acceptPlayerView(draft: Draft, { player, from, campaign, food, maps }: Parcel): string[] {
  const lines: string[] = [];
  const known = draft.one(PlayerView);
  draft.set(DeviceOwner, { player, table: from, tableName: campaign?.name });
  for (const { id } of draft.all(Boons)) draft.update(Boons, id, { player });
  for (const rule of ['luck', 'boons', 'banes'] as const) {
    const on = !!campaign?.[rule];
    if (on === !!draft.one(Campaign)[rule]) continue;
    draft.set(Campaign, { [rule]: on });
    lines.push(`The table plays ${on ? 'with' : 'without'} ${rule}`);
  }
  if (food && !same(food, known.food)) lines.push(`Food: ${food.days} (${food.larder})`);
  if (maps && !same(maps, known.maps))
    lines.push(`${counted(maps.dungeons.length + maps.lands.length, 'map')}, as the party knows them`);
  draft.set(PlayerView, { food, maps: maps ?? known.maps });
  return lines;
}

function receive(draft: Draft, parcel: Parcel, choices: Choices, chance: Chance): Taken {
  checkAddress(draft, parcel);
  const book = openLedger(draft, parcel.hand === 'in' ? parcel.player : '', parcel.heard);
  const taken = takeRows(draft, book, parcel, choices);
  saveLedger(draft, book);
  draft.update(Link, book.link.id, { peer: parcel.from, heard: parcel.stamp });
  if (book.me === PLAYER) taken.lines.push(...acceptPlayerView(draft, parcel));
  else if (taken.newcomers.length > 0) taken.lines.push(...welcome(draft, taken.newcomers, parcel, chance));
  return taken;
}

/** What accepting a parcel from `readParcel` would do. Pass the answers so far, as keeping a removed record can raise more clashes. */
export function previewOf(records: Records, parcel: Parcel, choices: Choices = {}): Preview {
  const from = senderOf(parcel);
  // An id past all real ones, as the step's own will be.
  const draft = new Draft(records, { campaign: homeOf(records), id: 'zzzzzzzz' });
  try {
    const { lines, clashes } = receive(draft, parcel, choices, seededChance('preview'));
    draft.changes();
    return { from, lines, clashes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { from, lines: [], clashes: [], refusal: error.message };
  }
}

export const accept: Action<{ parcel: Parcel; choices?: Choices }> = (
  draft,
  { parcel, choices = {} },
  chance,
) => {
  const { lines, clashes } = receive(draft, parcel, choices, automaticChance(chance));
  const open = clashes.find(({ key }) => !choices[key]);
  if (open) refuse(`Choose which stands for ${open.what}.`);
  return { text: `Accepted ${counted(lines.length, 'change')} from ${senderOf(parcel)}` };
};
