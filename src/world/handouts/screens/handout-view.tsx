import type { VNode } from 'preact';
import type { Picture } from '../../../engine';
import { type Camera, PictureView, useCamera, Viewport } from '../../../ui';
import type { Handout } from '../records';
import { HandoutText } from './handout-text';

/** In map units. Every picture is laid out this wide, so that a small one fills the screen too. */
const WIDTH = 1200;

export type SeenHandout = Pick<Handout, 'title' | 'text' | 'picture'>;

export function usePictureCamera(picture: Picture | undefined): Camera {
  return useCamera({
    x: 0,
    y: 0,
    width: WIDTH,
    height: picture ? (WIDTH * picture.height) / picture.width : WIDTH,
  });
}

/** The picture, which zooms, over the text. */
export function HandoutView({ title, text, picture, camera }: SeenHandout & { camera: Camera }): VNode {
  const { width, height } = camera.bounds;
  return (
    <>
      {picture && (
        <Viewport camera={camera} label="Picture" centresOnTap>
          <div class="handouts-shown" style={{ width: `${width}px`, height: `${height}px` }}>
            <PictureView picture={picture} alt={title} />
          </div>
        </Viewport>
      )}
      {text && <HandoutText text={text} />}
    </>
  );
}
