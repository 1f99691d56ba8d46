import { useEffect } from 'preact/hooks';
import { isInstalled, isIos } from '../../../ui';
import { keepCamera } from './camera-stream';

/** An installed iOS app asks for permission again for each new stream, so a screen's scans share one. */
export function useKeptCamera(): void {
  useEffect(() => (isIos() && isInstalled() ? keepCamera() : undefined), []);
}
