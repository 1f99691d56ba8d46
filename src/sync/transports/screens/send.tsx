import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../engine';
import { showError } from '../../../store';
import { Button, canShareFiles, copyText, datedFileName, saveOrShareFile } from '../../../ui';
import { pack } from '../parcel-text';
import { Codes } from './codes';
import './transports.css';

export type Transport = 'qr' | 'file' | 'text';

interface SendProps {
  /** The parcel or a promise of it, or undefined if there is none. Called for 'qr' on first showing. */
  make: (carrier: Transport) => unknown;
  /** Names the file. */
  name: string;
}

/** Shows a parcel's codes at once, and offers it as a file or as text. A new `key` makes it afresh. */
export function Send({ make, name }: SendProps): VNode {
  const [shown, show] = useState<string>();
  const [copied, setCopied] = useState<string>();
  async function carry(carrier: Transport, take: (text: string) => unknown): Promise<void> {
    try {
      const parcel = await make(carrier);
      if (parcel !== undefined) await take(await pack(parcel));
    } catch (error) {
      showError(messageOf(error));
    }
  }
  const give = (text: string): Promise<boolean> =>
    saveOrShareFile(new File([text], datedFileName(name, 'rushlight.txt'), { type: 'text/plain' }), {
      share: canShareFiles(),
    });
  const copy = (text: string): Promise<void> => {
    setCopied(text);
    return copyText(text);
  };
  useEffect(() => void carry('qr', show), []);
  return (
    <div class="stack">
      {shown && <Codes text={shown} />}
      <div class="cluster">
        <Button onClick={() => carry('file', give)}>Send a file</Button>
        {/* Safari may copy only straight from a tap, so a second tap waits for nothing. */}
        <Button onClick={() => (copied ? copy(copied) : carry('text', copy))}>Copy as text</Button>
      </div>
      {copied && (
        <div class="field">
          <textarea
            aria-label="The parcel as text"
            readOnly
            rows={2}
            value={copied}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      )}
    </div>
  );
}
