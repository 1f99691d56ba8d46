import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { IconButton } from '../button';
import { type Box, Camera } from './camera';
import { steer, ZOOM_STEP } from './gestures';
import './map.css';

/** A camera that starts with the whole map in view, and again if the map's bounds change. */
export function useCamera({ x, y, width, height }: Box): Camera {
  return useMemo(() => new Camera({ x, y, width, height }), [x, y, width, height]);
}

interface ViewportProps {
  camera: Camera;
  label: string;
  /** Placed absolutely, with one CSS pixel to a map unit. */
  children: ComponentChildren;
}

/** A sheet of paper that pans and pinches. What is on it may be tapped; a drag is never a tap. */
export function Viewport({ camera, label, children }: ViewportProps): VNode {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = (): void => {
      camera.frame.value = { width: element.clientWidth, height: element.clientHeight };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const stopSteering = steer(element, camera);
    return () => {
      observer.disconnect();
      stopSteering();
    };
  }, [camera]);
  const { scale, centre } = camera;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it, as they would a scrolling region.
    <section ref={frame} class="map" aria-label={label} tabIndex={0}>
      <div
        class="map-sheet"
        style={{ transform: `scale(${scale}) translate(${-centre.x}px, ${-centre.y}px)` }}
      >
        {children}
      </div>
    </section>
  );
}

/** Apart from the viewport, so that a screen can put them where they hide nothing. */
export function ZoomButtons({ camera }: { camera: Camera }): VNode {
  return (
    <div class="map-zoom">
      <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
      <IconButton icon="fit" label="Fit the map" onClick={() => camera.fit()} />
    </div>
  );
}
