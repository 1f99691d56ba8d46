import { Character } from '../../characters';
import {
  createCampaign,
  openCampaign,
  readCampaigns,
  readHead,
  readSeats,
  records,
  store,
} from '../../store';
import { DeviceOwner, PlayerLink } from '../../tools';
import { role as deviceRole, isPlayer } from '../../ui';
import type { Offer } from './messages';

/** The open campaign first. */
async function campaignsHere(): Promise<string[]> {
  return [...new Set([store.campaign.peek(), ...(await readCampaigns()).map(({ campaign }) => campaign)])];
}

/** Whether the open campaign is empty, or holds just the villagers that this player has rolled for themselves. */
async function isFreeFor(player: string): Promise<boolean> {
  await records.loadAll();
  if (store.head.length <= 1 && records.ids().length <= 1) return true;
  const characters = records.all(Character);
  const isTheirs = characters.length > 0 && characters.every((one) => one.player === player);
  const owner = records.one(DeviceOwner);
  const isUnlinked =
    !owner.table && [player, ''].includes(owner.player) && records.all(PlayerLink).length === 0;
  return isPlayer.peek() && isTheirs && isUnlinked;
}

async function playersCopy({ table, known }: Offer, player: string): Promise<string | undefined> {
  const seats = ((await readSeats()) as DeviceOwner[]).filter(
    (seat) => known.includes(seat.link ?? '') || (seat.table === table && seat.player === player),
  );
  const copy = (await campaignsHere()).find((id) => seats.some(({ campaign }) => campaign === id));
  return copy ?? ((await isFreeFor(player)) ? store.campaign.peek() : undefined);
}

async function gmsCopy({ table, known }: Offer): Promise<string | undefined> {
  const seats = (await readSeats()) as DeviceOwner[];
  for (const id of await campaignsHere()) {
    if (seats.some(({ campaign, player }) => campaign === id && player)) continue;
    const head = await readHead(id);
    if (head && (id === table || known.some((device) => device in head.has))) return id;
  }
  return undefined;
}

/** Opens this device's copy of the campaign on offer. A player who has none gets a new one, apart from any other. */
export async function openFor(offer: Offer): Promise<boolean> {
  const { role } = offer;
  await store.outbox.flushed();
  const copy = await (role.type === 'player' ? playersCopy(offer, role.player) : gmsCopy(offer));
  if (!copy && role.type !== 'player') return false;
  if (!copy) await createCampaign();
  else if (copy !== store.campaign.peek()) await openCampaign(copy);
  deviceRole.value = role.type === 'player' ? 'player' : 'gm';
  return true;
}
