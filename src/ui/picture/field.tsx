import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Picture, refuse } from '../../engine';
import { notice, showThrown, store, storePicture } from '../../store';
import { Button } from '../button';
import { pickFile } from '../files';
import { scaleDown } from './scale';
import { PictureView } from './view';

type OnPicture = (picture: Picture) => void;
type Source = () => Promise<Blob | undefined>;

async function fromClipboard(): Promise<Blob> {
  const items = await navigator.clipboard
    ?.read()
    .catch(() => refuse('The browser did not allow the paste. Choose the picture as a file.'));
  for (const item of items ?? []) {
    const type = item.types.find((each) => each.startsWith('image/'));
    if (type) return item.getType(type);
  }
  return refuse('There is no picture to paste. Copy one first.');
}

/** The controls on show, oldest first. A paste or a drop anywhere on the page goes to the newest. */
const receivers: object[] = [];

function usePastedFiles(onFile: (file: File) => void): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      if (!file || receivers.at(-1) !== listening) return;
      event.preventDefault();
      latest.current(file);
    };
    const paste = (event: ClipboardEvent): void => {
      // A word processor copies text with a picture of it, and a text box wants the text.
      const inBox = (event.target as Element).matches('input, textarea');
      if (!(inBox && event.clipboardData?.types.includes('text/plain'))) take(event, event.clipboardData);
    };
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    const { signal } = listening;
    document.addEventListener('paste', paste, { signal });
    document.addEventListener('dragover', allowDrop, { signal });
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    receivers.push(listening);
    return () => {
      listening.abort();
      receivers.splice(receivers.indexOf(listening), 1);
    };
  }, []);
}

interface PictureButtonsProps {
  /** Called once the picture's bytes are saved. */
  onPicture: OnPicture;
  /** Given when there is a picture already. */
  onRemove?: () => void;
}

/** Takes a picture from a file, the camera, a paste or a drop. */
export function PictureButtons({ onPicture, onRemove }: PictureButtonsProps): VNode {
  const [busy, setBusy] = useState(false);
  async function add(source: Source): Promise<void> {
    const campaign = store.campaign.peek();
    try {
      const file = await source();
      if (!file) return;
      notice.value = undefined;
      setBusy(true);
      const { bytes, ...size } = await scaleDown(file);
      if (campaign === store.campaign.peek()) onPicture(await storePicture(bytes, size));
    } catch (error) {
      showThrown(error);
    } finally {
      setBusy(false);
    }
  }
  usePastedFiles((file) => void add(async () => file));
  return (
    <div class="picture-buttons" aria-busy={busy}>
      <Button
        icon="gi:wood-frame"
        label={onRemove ? 'Replace the picture' : 'Choose a picture'}
        disabled={busy}
        onClick={() => add(pickFile)}
      >
        {onRemove ? 'Replace' : 'Picture'}
      </Button>
      <Button icon="gi:photo-camera" disabled={busy} onClick={() => add(() => pickFile({ camera: true }))}>
        Camera
      </Button>
      <Button icon="gi:papers" label="Paste a picture" disabled={busy} onClick={() => add(fromClipboard)}>
        Paste
      </Button>
      {onRemove && (
        <Button icon="remove" label="Remove the picture" disabled={busy} onClick={onRemove}>
          Remove
        </Button>
      )}
    </div>
  );
}

interface PictureFieldProps {
  picture: Picture | undefined;
  alt: string;
  onChange: (picture: Picture | undefined) => void;
}

/** Shows a record's picture, and adds, replaces or removes it. */
export function PictureField({ picture, alt, onChange }: PictureFieldProps): VNode {
  return (
    <div class="stack picture-field">
      {picture && <PictureView picture={picture} alt={alt} />}
      <PictureButtons onPicture={onChange} onRemove={picture && (() => onChange(undefined))} />
    </div>
  );
}
