import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { showThrown } from '../../../../store';
import { Button, copyText } from '../../../../ui';
import { CopiedText } from '../copied-text';
import { QrCode } from '../qr-code';

/** A link code as a picture, and as text for a device with no camera. */
export function ShownCode({ code, caption }: { code?: string; caption: string }): VNode {
  const [copied, setCopied] = useState(false);
  if (!code) return <p role="status">Making a code… If asked, allow the camera.</p>;
  const copy = (): void => {
    setCopied(true);
    copyText(code).catch(showThrown);
  };
  return (
    <>
      <QrCode text={code} />
      <p class="share-caption">{caption}</p>
      {copied && <CopiedText label="The code as text" text={code} />}
      <Button onClick={copy}>Copy as text</Button>
    </>
  );
}
