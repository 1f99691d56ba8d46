import type { VNode } from 'preact';
import { records } from '../../../store';
import { PictureView, PlayersScreen, type ScreenProps, useCamera, Viewport, ZoomButtons } from '../../../ui';
import { Handout } from '../records';
import { handoutRoute, handoutTitle } from '../rules/handouts';
import { HandoutText } from './handout-text';

/** In map units. Every picture is laid out this wide, so that a small one fills the screen too. */
const WIDTH = 1200;

export default function ShowScreen({ params }: ScreenProps): VNode {
  const handout = records.find(Handout, params.id);
  const picture = handout?.picture;
  const size = { width: WIDTH, height: picture ? (WIDTH * picture.height) / picture.width : WIDTH };
  const camera = useCamera({ x: 0, y: 0, ...size });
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
      {picture && (
        <Viewport camera={camera} label="Picture" centresOnTap>
          <div class="handouts-shown" style={{ width: `${size.width}px`, height: `${size.height}px` }}>
            <PictureView picture={picture} alt={title} />
          </div>
        </Viewport>
      )}
      {handout.text && <HandoutText text={handout.text} />}
    </PlayersScreen>
  );
}
