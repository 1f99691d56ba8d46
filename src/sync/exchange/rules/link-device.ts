import { type Action, type Outcome, type Records, refuse } from '../../../engine';
import { PlayerLink } from '../../../tools';
import { GM_PEER, playerPeerId } from '../records';
import { linksOf, playerOf, refuseUnlessGms, saveLink } from './players';

/** The link of a device that was paired as this player and calls its link `id`. Nothing if one must be made. */
export function linkFor(records: Records, player: string, id: string | undefined): string | undefined {
  refuseUnlessGms(records);
  if (!id) return linksOf(records, player)[0]?.id;
  const link = records.find(PlayerLink, id);
  if (link ? playerOf(records, link) !== player : !isFreeId(records, id))
    refuse(
      `This device was paired as ${player}, and holds another player’s campaign. Link it again as that player.`,
    );
  return link?.id;
}

/** A singleton's id is its kind's name, and is taken even while it has no record. */
function isFreeId(records: Records, id: string): boolean {
  return (
    !records.stored(id) && !records.kinds().has(id) && playerPeerId(id) !== GM_PEER && !id.startsWith('peer-')
  );
}

/** The player needs no character yet. */
export const makeLink: Action<{ player: string; id?: string }, Outcome & { id: string }> = (
  draft,
  { player, id },
) => ({
  text: `${player} joins the table`,
  id: saveLink(draft, id, player).id,
  marks: { fixed: true },
});
