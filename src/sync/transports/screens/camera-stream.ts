import { refuse } from '../../../engine';

const TROUBLES: Record<string, string> = {
  NotAllowedError: 'Permission to use the camera was refused.',
  NotFoundError: 'This device has no camera.',
};

/** The stream that is kept between scans, if there is one. */
let kept: MediaStream | undefined;
let exchanging = false;

function stop(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

function setEnabled(stream: MediaStream, enabled: boolean): MediaStream {
  for (const track of stream.getTracks()) track.enabled = enabled;
  return stream;
}

export async function takeCamera(): Promise<MediaStream> {
  const stream = kept;
  kept = undefined;
  if (stream?.active) return setEnabled(stream, true);
  if (!isSecureContext) refuse('The camera works only at an https address.');
  if (!navigator.mediaDevices) refuse('This browser offers no camera.');
  return navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment', width: 1280, height: 720 } })
    .catch((error: Error) => refuse(TROUBLES[error.name] ?? 'The camera would not start.'));
}

export function returnCamera(stream: MediaStream): void {
  if (exchanging && !kept) kept = setEnabled(stream, false);
  else stop(stream);
}

/** Scans share one stream, which is blanked between them, until the returned function is called. */
export function keepCamera(): () => void {
  exchanging = true;
  return () => {
    exchanging = false;
    stop(kept);
    kept = undefined;
  };
}
