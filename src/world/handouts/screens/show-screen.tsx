import type { VNode } from 'preact';
import { records } from '../../../store';
import { PlayersScreen, type ScreenProps, ZoomButtons } from '../../../ui';
import { Handout } from '../records';
import { handoutRoute, handoutTitle } from '../rules/handouts';
import { HandoutView, usePictureCamera } from './handout-view';

export default function ShowScreen({ params }: ScreenProps): VNode {
  const handout = records.find(Handout, params.id);
  const picture = handout?.picture;
  const camera = usePictureCamera(picture);
  // Not `MissingRecord`, which would put the GM's screens in reach.
  if (!handout)
    return (
      <PlayersScreen title="No such handout" leaveTo="/handouts">
        <p>It was removed or taken back.</p>
      </PlayersScreen>
    );
  const title = handoutTitle(handout);
  return (
    <PlayersScreen
      title={title}
      leaveTo={handoutRoute(handout.id)}
      playerLeavesTo="/handouts"
      tools={picture && <ZoomButtons camera={camera} />}
    >
      <HandoutView title={title} text={handout.text} picture={picture} camera={camera} />
    </PlayersScreen>
  );
}
