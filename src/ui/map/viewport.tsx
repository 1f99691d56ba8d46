import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { IconButton } from '../button';
import { type Box, Camera } from './camera';
import { attachGestures, ZOOM_STEP } from './gestures';
import './map.css';

/** A camera that starts with the whole map in view, and again if the map's bounds change. */
export function useCamera({ x, y, width, height }: Box): Camera {
  return useMemo(() => new Camera({ x, y, width, height }), [x, y, width, height]);
}

interface ViewportProps {
  camera: Camera;
  label: string;
  /** For a map with nothing to tap: a tap brings its spot to the middle. */
  centresOnTap?: boolean;
  /** Placed absolutely, with one CSS pixel to a map unit. */
  children: ComponentChildren;
}

/** A map that pans and zooms. What is on it may be tapped; a drag is never a tap. */
export function Viewport({ camera, label, centresOnTap, children }: ViewportProps): VNode {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = (): void => {
      camera.frame.value = { width: element.clientWidth, height: element.clientHeight };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const detachGestures = attachGestures(element, camera);
    return () => {
      observer.disconnect();
      detachGestures();
    };
  }, [camera]);
  const { scale, centre } = camera;
  const onTap = ({ clientX, clientY }: MouseEvent): void => {
    if (!centresOnTap) return;
    const { left, top, width, height } = (frame.current as HTMLElement).getBoundingClientRect();
    camera.pan(left + width / 2 - clientX, top + height / 2 - clientY);
  };
  return (
    // biome-ignore lint/a11y: the arrow keys pan it, as they would a scrolling region.
    <section ref={frame} class="map" aria-label={label} tabIndex={0} onClick={onTap}>
      <div
        class="map-sheet"
        style={{ transform: `scale(${scale}) translate(${-centre.x}px, ${-centre.y}px)` }}
      >
        {children}
      </div>
    </section>
  );
}

/** Separate from the viewport, so that a screen can put them where they hide nothing. Zooming holds `keep` in view. */
export function ZoomButtons({ camera, keep }: { camera: Camera; keep?: Box }): VNode {
  const zoom = (factor: number): void => {
    camera.zoom(factor);
    if (keep) camera.reveal(keep);
  };
  return (
    <div class="map-zoom">
      <IconButton everyTap icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
      <IconButton everyTap icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
      <IconButton icon="fit" caption="Fit" label="Fit the map" onClick={() => camera.fit()} />
    </div>
  );
}
