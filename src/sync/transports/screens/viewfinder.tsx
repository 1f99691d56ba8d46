import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../../engine';
import { watch } from './camera';
import './transports.css';

interface ViewfinderProps {
  /** Called many times a second while a code is in view. */
  onCode: (code: string) => void;
  /** The camera cannot be used. */
  onTrouble: (why: string) => void;
}

/** The camera's picture. The camera is on for as long as this is drawn. */
export function Viewfinder(props: ViewfinderProps): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const leaving = new AbortController();
    watch(video.current as HTMLVideoElement, leaving.signal, (code) => latest.current.onCode(code)).catch(
      (error) => leaving.signal.aborted || latest.current.onTrouble(messageOf(error)),
    );
    return () => leaving.abort();
  }, []);
  return <video ref={video} class="share-camera" aria-label="Camera" autoplay muted playsInline />;
}
