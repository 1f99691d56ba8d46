import type { VNode } from 'preact';
import type { Picture } from '../../engine';
import { classes } from '../classes';
import { Icon } from '../icon';
import type { Box } from '../map/camera';
import { usePictureSource } from './source';
import './picture.css';

interface PictureViewProps {
  picture: Picture;
  alt: string;
  /** A square beside a row's words. Its placeholder is an icon alone. */
  thumbnail?: boolean;
  class?: string;
}

export function PictureView({ picture, alt, thumbnail, class: name }: PictureViewProps): VNode {
  const { url, missing } = usePictureSource(picture);
  const look = classes('picture', thumbnail && 'picture-thumbnail', name);
  if (missing)
    return (
      <span class={classes(look, 'picture-missing')}>
        <Icon name="gi:wood-frame" />
        {!thumbnail && missing}
      </span>
    );
  const { width, height } = picture;
  return <img class={look} src={url} alt={url ? alt : ''} width={width} height={height} decoding="async" />;
}

/** A picture inside an SVG. An exported map finds its bytes by `data-picture`. */
export function PictureLayer({ picture, ...box }: Box & { picture: Picture }): VNode {
  const { url, missing } = usePictureSource(picture);
  if (!missing) return <image data-picture={picture.hash} href={url} preserveAspectRatio="none" {...box} />;
  return (
    <g fill="#62523c">
      <rect {...box} opacity={0.1} />
      <text
        x={box.x + box.width / 2}
        y={box.y + box.height / 2}
        font-size={box.width / 30}
        text-anchor="middle"
      >
        This picture is not on this device
      </text>
    </g>
  );
}
