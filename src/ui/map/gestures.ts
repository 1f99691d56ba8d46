import type { Point } from '../../engine';
import { distanceBetween } from '../../engine';
import type { Camera } from './camera';

/** How many pixels a finger may move and still be tapping. */
const TAP_TOLERANCE = 8;
const KEY_PAN = 60;
export const ZOOM_STEP = 1.5;

/** The direction that each arrow key points. */
export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const KEYS: Record<string, (camera: Camera) => void> = {
  '+': (camera) => camera.zoom(ZOOM_STEP),
  '=': (camera) => camera.zoom(ZOOM_STEP),
  '-': (camera) => camera.zoom(1 / ZOOM_STEP),
  '0': (camera) => camera.fit(),
};

/** Lets fingers, mouse and keys on a frame move a camera. Returns a function that detaches them. */
export function attachGestures(frame: HTMLElement, camera: Camera): () => void {
  const fingers = new Map<number, Point>();
  let dragged = false;
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true, passive: false };

  const pointOf = (event: MouseEvent): Point => {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pointOf(event));
    dragged = fingers.size > 1;
  };
  const move = (event: PointerEvent): void => {
    const was = fingers.get(event.pointerId);
    if (!was) return;
    const now = pointOf(event);
    if (!dragged && distanceBetween(was, now) < TAP_TOLERANCE) return;
    dragged = true;
    fingers.set(event.pointerId, now);
    if (camera.drawing && fingers.size === 1) return;
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other && distanceBetween(was, other) > 0) {
      camera.zoom(distanceBetween(now, other) / distanceBetween(was, other), {
        x: (was.x + other.x) / 2,
        y: (was.y + other.y) / 2,
      });
    }
    camera.pan((now.x - was.x) / fingers.size, (now.y - was.y) / fingers.size);
  };
  const lift = (event: PointerEvent): void => void fingers.delete(event.pointerId);
  const click = (event: MouseEvent): void => {
    // A click made by a key has no detail, and ends no drag.
    if (!dragged || event.detail === 0) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pointOf(event));
  };
  const key = (event: KeyboardEvent): void => {
    const [arrow, command] = [ARROWS[event.key], KEYS[event.key]];
    if (!(arrow || command) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (arrow) camera.pan(-arrow.x * KEY_PAN, -arrow.y * KEY_PAN);
    command?.(camera);
  };

  frame.addEventListener('pointerdown', press, options);
  // On the window, as a drag may leave the frame.
  window.addEventListener('pointermove', move, options);
  window.addEventListener('pointerup', lift, options);
  window.addEventListener('pointercancel', lift, options);
  frame.addEventListener('click', click, options);
  frame.addEventListener('wheel', wheel, options);
  frame.addEventListener('keydown', key, options);
  return () => stop.abort();
}
