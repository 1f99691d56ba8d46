import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { showThrown, store } from '../../../store';
import { Button, canShareFiles, copyText, datedFileName, saveOrShareFile } from '../../../ui';
import { pack } from '../parcel-text';
import { Codes } from './codes';
import { CopiedText } from './copied-text';
import './transports.css';

interface SendProps {
  /** Gives the parcel, or a promise of it. */
  make: () => unknown;
  /** Names the file. */
  name: string;
}

/** Shows a parcel's codes at once, and offers it as a file or as text. A new `key` makes it afresh. */
export function Send({ make, name }: SendProps): VNode {
  const [text, setText] = useState('');
  const [copied, setCopied] = useState(false);
  // Undo is in reach while the sheet is open, and what it takes back must not be sent.
  const lastUndo = store.tail.value.findLast(({ undoes, redoes }) => undoes || redoes)?.id;
  useEffect(() => {
    let wanted = true;
    setText('');
    Promise.resolve()
      .then(make)
      .then(pack)
      .then((packed) => wanted && setText(packed), showThrown);
    return () => {
      wanted = false;
    };
  }, [lastUndo]);
  const sendFile = (): void => {
    const file = new File([text], datedFileName(name, 'rushlight.txt'), { type: 'text/plain' });
    saveOrShareFile(file, { share: canShareFiles() }).catch(showThrown);
  };
  const copy = (): void => {
    setCopied(true);
    copyText(text).catch(showThrown);
  };
  return (
    <div class="stack">
      {text && <Codes text={text} />}
      <div class="cluster">
        <Button disabled={!text} onClick={sendFile}>
          Send a file
        </Button>
        <Button disabled={!text} onClick={copy}>
          Copy as text
        </Button>
      </div>
      {copied && <CopiedText label="The parcel as text" text={text} />}
    </div>
  );
}
