import { followKeepAwake } from './keep-awake';
import { followKeyboard } from './keyboard';
import { askForPersistence } from './persistence';
import { runShortcut } from './shell/shortcuts';

/** What the first screen does not wait for. */
export function afterStart(): void {
  followKeepAwake();
  followKeyboard();
  askForPersistence();
  addEventListener('keydown', runShortcut);
}
