import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Picture } from '../../engine';
import { pictureChanges, pictureType, readPicture } from '../../store';
import { classes } from '../classes';
import { Icon } from '../icon';
import type { Box } from '../map/camera';
import { isPlayer } from '../role';
import './picture.css';

/** Neither field is set while the picture is being read. */
interface PictureSource {
  url?: string;
  /** Why there is none. */
  missing?: string;
}

function whyMissing(): string {
  return isPlayer.peek()
    ? 'This picture has not arrived. Ask the GM for a hand-over as a file.'
    : 'This picture is not on this device. A file from your other device, or a backup, can bring it.';
}

export function usePictureSource(picture: Picture | undefined): PictureSource {
  const hash = picture?.hash;
  const [read, setRead] = useState<PictureSource & { hash?: string }>({});
  const source = read.hash === hash ? read : {};
  // Only a missing picture follows what is stored.
  const changes = source.missing ? pictureChanges.value : undefined;
  useEffect(() => {
    if (!hash || source.url) return;
    let wanted = true;
    readPicture(hash).then(
      (bytes) => {
        if (!wanted) return;
        if (!bytes) return setRead({ hash, missing: whyMissing() });
        setRead({ hash, url: URL.createObjectURL(new Blob([bytes], { type: pictureType(bytes) })) });
      },
      () => wanted && setRead({ hash, missing: 'The browser’s storage could not read this picture.' }),
    );
    return () => {
      wanted = false;
    };
  }, [hash, changes]);
  useEffect(() => () => void (read.url && URL.revokeObjectURL(read.url)), [read.url]);
  return source;
}

/** An address for the picture, which lasts as long as the component. */
export function usePictureUrl(picture: Picture | undefined): string | undefined {
  return usePictureSource(picture).url;
}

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
