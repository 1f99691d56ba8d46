import { refuse } from '../../../engine';
import { returnCamera, takeCamera } from './camera-stream';

const PAUSE_MS = 40;

/** Reports each QR code that the camera sees until `signal` aborts, and then returns the camera. */
export async function watch(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (code: string) => void,
): Promise<void> {
  const stream = await takeCamera();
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
    returnCamera(stream);
  }
}
