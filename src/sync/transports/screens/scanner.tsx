import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../engine';
import { Button } from '../../../ui';
import { addFrame, assembled, type ScannedFrames, shortChecksum } from '../qr-frames';
import { Viewfinder } from './viewfinder';

interface ScannerProps {
  onText: (text: string) => void;
  /** The camera cannot be used. */
  onTrouble: (why: string) => void;
}

/** The camera's picture, and how much of a parcel it has read. */
export function Scanner({ onText, onTrouble }: ScannerProps): VNode {
  const held = useRef<ScannedFrames | undefined>(undefined);
  const [shown, show] = useState<ScannedFrames>();
  const [stray, setStray] = useState('');
  const hold = (next?: ScannedFrames): void => {
    held.current = next;
    show(next);
    setStray('');
  };
  const read = (code: string): void => {
    if (held.current && assembled(held.current)) return;
    try {
      const next = addFrame(held.current, code);
      hold(next);
      const text = assembled(next);
      if (text) onText(text);
    } catch (error) {
      setStray(messageOf(error));
    }
  };
  return (
    <>
      <Viewfinder onCode={read} onTrouble={onTrouble} />
      <div class="share-parts">
        {shown?.parts.map((part, at) => (
          <i key={at} class={part && 'read'} />
        ))}
      </div>
      <p class="share-caption" role="status">
        {shown
          ? `Parcel ${shortChecksum(shown.sum)}: read ${shown.parts.filter(Boolean).length} of ${shown.parts.length}`
          : 'Point the camera at the code on the other screen.'}
      </p>
      {stray && (
        <p class="share-caption partial" role="alert">
          {stray}
        </p>
      )}
      {stray && shown && <Button onClick={() => hold()}>Start again</Button>}
    </>
  );
}
