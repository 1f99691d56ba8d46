import { checkedPicture } from '../../store';
import { holdPicture } from '../../ui';
import { listenToGm } from './for-players';
import { Displayed, DisplayedPicture } from './messages';
import { shareRolls } from './rolls';
import { displayed } from './state';

export function onLink(): void {
  shareRolls();
  listenToGm();
  Displayed.listen((state) => (displayed.value = state));
  DisplayedPicture.listen(async (sent) => {
    const file = await checkedPicture(sent);
    if (file) holdPicture(file);
  });
}
