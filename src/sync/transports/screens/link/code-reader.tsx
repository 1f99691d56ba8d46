import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../engine';
import { Input } from '../../../../ui';
import { CODE_TEXT_LIMIT, type LinkCode, readCode } from '../../link-code';
import { Viewfinder } from '../viewfinder';

interface CodeReaderProps {
  /** What is wanted: "the GM’s code". */
  what: string;
  scanning: boolean;
  onNoCamera: () => void;
  /** A refusal that it throws is shown here, and reading goes on. */
  onCode: (code: LinkCode) => unknown;
}

/** Takes a link code from the camera, or from text as soon as it is pasted. */
export function CodeReader({ what, scanning, onNoCamera, onCode }: CodeReaderProps): VNode {
  const [pasted, setPasted] = useState('');
  const [trouble, setTrouble] = useState('');
  const lastScanned = useRef('');
  async function read(text: string): Promise<void> {
    try {
      if (text.trim()) await onCode(readCode(text));
      setTrouble('');
    } catch (error) {
      setTrouble(messageOf(error));
    }
  }
  return (
    <>
      {scanning && (
        <>
          <Viewfinder
            onCode={(text) => {
              if (text !== lastScanned.current) void read(text);
              lastScanned.current = text;
            }}
            onTrouble={(why) => {
              setTrouble(`${why} Paste the code as text instead.`);
              onNoCamera();
            }}
          />
          <p class="share-caption">Point the camera at {what}.</p>
        </>
      )}
      {trouble && (
        <p class="card miss" role="alert">
          {trouble}
        </p>
      )}
      <Input
        label={`Or paste ${what}`}
        lines={2}
        literal
        limit={CODE_TEXT_LIMIT}
        value={pasted}
        onInput={(text) => {
          setPasted(text);
          void read(text);
        }}
      />
    </>
  );
}
