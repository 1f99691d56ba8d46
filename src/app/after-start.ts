import { followKeepAwake } from './keep-awake';
import { followKeyboard } from './keyboard';
import { askForPersistence } from './persistence';

/** What the first screen does not wait for. */
export function afterStart(): void {
  followKeepAwake();
  followKeyboard();
  askForPersistence();
}
