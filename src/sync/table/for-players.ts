import { activeCharacters } from '../../characters';
import { diceRequest, records } from '../../store';
import { address, go, type SheetHandle, sheet } from '../../ui';
import { MoveAsked, Shown } from './messages';
import { shownView, showPrompt } from './state';

export const shownSheet: SheetHandle = sheet('shown');

export const isTyping = (): boolean =>
  !!document.activeElement?.matches('textarea, input, [contenteditable]');

/** Opens it at once, or offers it in the row while the player is in the middle of something. */
function interrupt(text: string, button: string, open: () => void): void {
  const busy = isTyping() || diceRequest.peek();
  showPrompt(busy ? { text, button: { text: button, onClick: open } } : undefined);
  if (!busy) open();
}

/** For the character whose sheet is open, or else the player's first who is alive. */
async function openMove(move: string): Promise<void> {
  const living = await records.whenLoaded(() => activeCharacters(records));
  const roller = living.find(({ id }) => address.peek().pathname === `/party/${id}`) ?? living[0];
  shownSheet.close();
  // A full-screen map or handout draws no sheet.
  if (!document.querySelector('.shell')) go('/');
  sheet('move').open(roller ? `${move}@${roller.id}` : move);
}

export function listenToGm(): void {
  MoveAsked.listen(({ id, name }) =>
    interrupt(`The GM asks for ${name}`, 'Roll it', () => void openMove(id)),
  );
  Shown.listen((view) => {
    shownView.value = view;
    interrupt(`The GM shows ${view.title}`, 'Look', () => shownSheet.open());
  });
}
