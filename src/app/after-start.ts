import { address, DISPLAY_CALLS, isPlayer, linkOn } from '../ui';
import { followKeepAwake } from './keep-awake';
import { followKeyboard } from './keyboard';
import { askForPersistence } from './persistence';
import { runShortcut } from './shell/shortcuts';

/** Opening the display in a second window turns the link on, whose code then answers it. */
function listenForDisplay(): void {
  new BroadcastChannel(DISPLAY_CALLS).onmessage = ({ data }) => {
    if (data.calls && !isPlayer.peek() && address.peek().pathname !== '/display') linkOn.value = true;
  };
}

/** What the first screen does not wait for. */
export function afterStart(): void {
  followKeepAwake();
  followKeyboard();
  askForPersistence();
  listenForDisplay();
  addEventListener('keydown', runShortcut);
}
