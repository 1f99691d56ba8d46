import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../engine';
import { Button, Input, pickFile } from '../../../ui';
import { isBackup, PARCEL_TEXT_LIMIT, textOfFile, unpack } from '../parcel-text';
import { Scanner } from './scanner';
import './transports.css';

interface ReceiveProps {
  /** Gets what was packed, unchecked. A refusal that it throws is shown here. */
  onParcel: (parcel: unknown) => unknown;
  /** Gets the text of a whole-campaign backup, likewise. */
  onOther: (text: string) => unknown;
  /** Starts the camera with no further tap. */
  scan?: boolean;
  /** A file already chosen, which is read at once. */
  file?: File;
}

/** Takes a parcel from the camera, a file or pasted text, which is read as soon as it is pasted. */
export function Receive({ onParcel, onOther, scan = false, file }: ReceiveProps): VNode {
  const [scanning, setScanning] = useState(scan);
  const [pasted, setPasted] = useState('');
  const [trouble, setTrouble] = useState('');
  const settle = (why = '', camera = false): void => {
    setTrouble(why);
    setScanning(camera);
  };
  async function read(given: string | File | undefined): Promise<void> {
    settle();
    if (!given) return;
    try {
      const text = given instanceof File ? await textOfFile(given) : given;
      await (isBackup(text) ? onOther(text) : onParcel(await unpack(text)));
      settle();
      setPasted('');
    } catch (error) {
      settle(messageOf(error));
    }
  }
  useEffect(() => void (file && read(file)), [file]);
  return (
    <div class="stack">
      {scanning && (
        <Scanner
          onText={read}
          onTrouble={(why) => settle(`${why} Choose a file or paste the text instead.`)}
        />
      )}
      {trouble && (
        <p class="card miss" role="alert">
          {trouble}
        </p>
      )}
      <div class="cluster">
        <Button look={scanning ? undefined : 'main'} onClick={() => settle('', !scanning)}>
          {scanning ? 'Stop scanning' : 'Scan a code'}
        </Button>
        <Button onClick={() => pickFile().then(read)}>Choose a file</Button>
      </div>
      <Input
        label="Or paste its text"
        lines={2}
        literal
        limit={PARCEL_TEXT_LIMIT}
        value={pasted}
        onInput={(text) => {
          setPasted(text);
          void read(text);
        }}
      />
    </div>
  );
}
