import type { VNode } from 'preact';
import { useShown, ZoomButtons } from '../../../ui';
import { HandoutView, type SeenHandout, usePictureCamera } from './handout-view';

export default function ShownHandout(): VNode | null {
  const handout = useShown<SeenHandout>('handout');
  const camera = usePictureCamera(handout?.picture);
  if (!handout) return null;
  return (
    <>
      <HandoutView {...handout} camera={camera} />
      {handout.picture && <ZoomButtons camera={camera} />}
    </>
  );
}
