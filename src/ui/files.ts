import { notice, showNotice } from '../store';
import { isIos } from './device';

/** Whether this device has a share sheet that takes files. */
export function canShareFiles(): boolean {
  return navigator.canShare?.({ files: [new File([''], 'a.txt', { type: 'text/plain' })] }) ?? false;
}

/**
 * Saves or shares a file, and returns false if the user cancels. iOS gets the share sheet, as a download can trap
 * its installed apps. Chromium shares only a few extensions, such as `.txt`.
 */
export async function saveOrShareFile(file: File, { share = isIos() } = {}): Promise<boolean> {
  if (share && navigator.canShare?.({ files: [file] })) {
    let failure = await shareFailure(file);
    if (failure === 'NotAllowedError') {
      // The sheet opens only just after a tap, and making the file may have taken longer.
      showNotice('The file is ready. Tap here to send it.');
      await new Promise((resolve) => document.addEventListener('click', resolve, { once: true }));
      notice.value = undefined;
      failure = await shareFailure(file);
    }
    if (!failure) return true;
    // `InvalidStateError` means that a share sheet is open already.
    if (failure === 'AbortError' || failure === 'InvalidStateError') return false;
  }
  download(file);
  return true;
}

function shareFailure(file: File): Promise<string | undefined> {
  return navigator.share({ files: [file] }).then(
    () => undefined,
    (error: Error) => error.name,
  );
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks for a file of any type, as `accept` greys out good files on iOS. Or for a photo. Call it straight from a tap. */
export function pickFile({ camera = false } = {}): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.hidden = true;
  if (camera) {
    input.accept = 'image/*';
    input.setAttribute('capture', 'environment');
  }
  // Safari may forget an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}

/** Such as `the-sunken-keep-2026-03-14.md`, dated by this device's day. */
export function datedFileName(title: string, extension: string, now = new Date()): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `${[[...words.join('-')].slice(0, 50).join('') || 'rushlight', ...day].join('-')}.${extension}`;
}
