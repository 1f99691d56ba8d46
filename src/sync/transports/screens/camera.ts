import { refuse } from '../../../engine';

const PAUSE_MS = 40;
const TROUBLES: Record<string, string> = {
  NotAllowedError: 'Permission to use the camera was refused.',
  NotFoundError: 'This device has no camera.',
};

/** Reports each QR code that the camera sees until `signal` aborts, and then lets the camera go. */
export async function watch(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (code: string) => void,
): Promise<void> {
  if (!isSecureContext) refuse('The camera works only at an https address.');
  if (!navigator.mediaDevices) refuse('This browser offers no camera.');
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment', width: 1280, height: 720 } })
    .catch((error: Error) => refuse(TROUBLES[error.name] ?? 'The camera would not start.'));
  try {
    const { decodeQR } = await import('qr/decode.js');
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    const seen = (): string | undefined => {
      try {
        canvas.width = video.videoWidth;
        canvas.height = video.videoHeight;
        context.drawImage(video, 0, 0);
        return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
      } catch {
        // No picture yet, or no code in it.
        return undefined;
      }
    };
    video.srcObject = stream;
    while (!signal.aborted) {
      if (!stream.active) refuse('The camera stopped.');
      const code = seen();
      if (code) onCode(code);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
