import { Character } from '../../../characters';
import { type Draft, type Entry, holdsEntry, type Records, refuse, type Versions } from '../../../engine';
import { DeviceOwner, PlayerLink } from '../../../tools';

/** What parcels call this campaign. */
export function tableOf(records: Records, campaign: string): string {
  return records.all(PlayerLink)[0]?.table ?? campaign;
}

export function playersIn(records: Records): string[] {
  return [...new Set(records.all(Character).map(({ player }) => player))].filter(Boolean);
}

export function refuseUnlessGms(records: Records): void {
  const { player } = records.one(DeviceOwner);
  if (player) refuse(`This campaign is ${player}’s, not the GM’s. Players trade parcels only with the GM.`);
}

export function refuseUnlessPlayers(records: Records): void {
  if (
    records.all(PlayerLink).length > 0 ||
    (!records.one(DeviceOwner).table && playersIn(records).length > 1)
  )
    refuse('This campaign holds other players’ characters, as a GM’s does. A player needs one of their own.');
}

/** The player's name today. It follows their characters, if the GM has typed one new name on them all. */
export function playerOf(records: Records, link: PlayerLink): string {
  if (records.where(Character, 'player', link.player).length > 0) return link.player;
  const names = new Set(link.characters.flatMap((id) => records.find(Character, id)?.player ?? []));
  const [name = ''] = names;
  const theirsAlone = records
    .where(Character, 'player', name)
    .every(({ id }) => link.characters.includes(id));
  const taken = records.where(PlayerLink, 'player', name).length > 0;
  return name && names.size === 1 && theirsAlone && !taken ? name : link.player;
}

export function linksOf(records: Records, player: string): PlayerLink[] {
  return records.all(PlayerLink).filter((link) => playerOf(records, link) === player);
}

/** Notes the player's name and characters as they now are, and makes the link if it is new. */
export function saveLink(draft: Draft, id: string | undefined, player: string): PlayerLink {
  const characters = draft.where(Character, 'player', player).map((character) => character.id);
  if (id && draft.find(PlayerLink, id)) return draft.update(PlayerLink, id, { player, characters });
  const link = { player, characters, rolled: [], table: tableOf(draft, draft.campaign) };
  return id ? draft.put(PlayerLink, id, link) : draft.add(PlayerLink, link);
}

/** A GM holds only a part of the entries that a player hands in, so they are counted apart from whole ones. */
export const handedInKey = (link: string, device: string): string => `${link}/${device}`;

/** Whether a GM with these versions has what a player holds of an entry. */
export function gmHolds(
  has: Versions,
  link: string,
  { device, tick }: Pick<Entry, 'device' | 'tick'>,
): boolean {
  return holdsEntry(has, { device, tick }) || holdsEntry(has, { device: handedInKey(link, device), tick });
}

/** Without what concerns other players. */
export function versionsFor(has: Versions, links: readonly string[]): Versions {
  const concerns = (key: string): boolean =>
    !key.includes('/') || links.includes(key.split('/')[0] as string);
  return Object.fromEntries(Object.entries(has).filter(([key]) => concerns(key)));
}
