import { useLayoutEffect, useRef } from 'preact/hooks';
import { activeParty, type Character, charactersIn } from '../../../characters';
import { records } from '../../../store';
import { address, go, isPlayer, openSheets, sheet } from '../../../ui';
import { isTyping } from '../for-players';
import { type Loss, lossesSince } from '../rules/deaths';
import { linkedPlayers, prompt, showPrompt } from '../state';

/** At once if the player is looking at a dead character's sheet. */
function passTo({ id, name, party }: Character, news: string): void {
  const play = (): void => go(`/party/${id}`);
  const open = charactersIn(records, party).find((one) => address.peek().pathname === `/party/${one.id}`);
  const isLooking = open?.death !== undefined && openSheets.peek().length === 0 && !isTyping();
  if (isLooking) play();
  showPrompt(
    isLooking
      ? { text: `${news} You now play ${name}.` }
      : { text: news, button: { text: `Play ${name}`, onClick: play } },
  );
}

function tell({ dead, next }: Loss): void {
  if (isPlayer.peek()) {
    if (next) passTo(next, `${dead.name} is dead.`);
    else showPrompt({ text: `${dead.name} is dead. The GM can send you a villager from the bank.` });
  } else if (!next && linkedPlayers.peek().includes(dead.player))
    showPrompt({
      text: `${dead.player} has no one left.`,
      button: { text: 'Villager bank', onClick: () => sheet('bank').open() },
    });
}

/** Passes a player to their next character, or offers the GM the bank. It draws nothing. */
export function Deaths(): null {
  const characters = charactersIn(records, activeParty(records)?.id ?? '');
  const before = useRef<ReadonlySet<string> | undefined>(undefined);
  useLayoutEffect(() => {
    const living = characters.filter(({ death }) => death === undefined);
    const [first] = living;
    if (before.current?.size === 0 && first && living.length < characters.length && isPlayer.peek())
      passTo(first, `${first.name} joins the party.`);
    // A death was undone, or made good.
    else if (before.current && living.length > before.current.size) prompt.value = undefined;
    else if (before.current) lossesSince(before.current, characters).forEach(tell);
    before.current = new Set(living.map(({ id }) => id));
  });
  return null;
}
