import { signal } from '@preact/signals';
import { clamp, type Point } from '../../engine';

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** In pixels per map unit. The first stops a small map from being enlarged to fill the frame. */
const LARGEST_FIT = 1.8;
const LARGEST_SCALE = 4;

/** Keeps a view of `span` on the map, or the map centred if it is the smaller. */
function clampCentre(centre: number, start: number, length: number, span: number): number {
  return span >= length ? start + length / 2 : clamp(centre, start + span / 2, start + length - span / 2);
}

/** Which part of a map is in view. Pixels count from the frame's centre. It is made of signals. */
export class Camera {
  readonly frame = signal<Size>({ width: 0, height: 0 });
  /** While this is set, one finger draws and two fingers pan. */
  drawing = false;
  /** Zoom is relative to the fit, so that turning the device keeps the view. */
  private readonly view = signal({ x: 0, y: 0, zoom: 1 });

  /** `bounds` is the whole map, in its own units. */
  constructor(readonly bounds: Box) {}

  private get fitScale(): number {
    const { width, height } = this.frame.value;
    return Math.min(width / this.bounds.width, height / this.bounds.height, LARGEST_FIT) || 1;
  }

  get scale(): number {
    return this.fitScale * this.view.value.zoom;
  }

  get centre(): Point {
    const { bounds, scale } = this;
    const [view, frame] = [this.view.value, this.frame.value];
    return {
      x: clampCentre(view.x, bounds.x, bounds.width, frame.width / scale),
      y: clampCentre(view.y, bounds.y, bounds.height, frame.height / scale),
    };
  }

  fit(): void {
    this.view.value = { ...this.centre, zoom: 1 };
  }

  /** Moves the map by so many pixels. */
  pan(x: number, y: number): void {
    const { centre, scale } = this;
    this.view.value = { x: centre.x - x / scale, y: centre.y - y / scale, zoom: this.view.value.zoom };
  }

  /** What lies under `about` stays there. */
  zoom(factor: number, about: Point = { x: 0, y: 0 }): void {
    const { centre, scale, fitScale } = this;
    const zoom = clamp(this.view.value.zoom * factor, 1, LARGEST_SCALE / fitScale);
    const shift = 1 / scale - 1 / (fitScale * zoom);
    this.view.value = { x: centre.x + about.x * shift, y: centre.y + about.y * shift, zoom };
  }

  /** Pans no further than it takes to show a box. */
  reveal(box: Box): void {
    const { centre, scale } = this;
    const { width, height } = this.frame.value;
    const nearest = (at: number, start: number, length: number, span: number): number =>
      clamp(at, start + length - span / 2, start + span / 2);
    this.view.value = {
      x: nearest(centre.x, box.x, box.width, width / scale),
      y: nearest(centre.y, box.y, box.height, height / scale),
      zoom: this.view.value.zoom,
    };
  }
}

/** The smallest box that holds some points, with a margin on every side. */
export function boxAround(points: readonly Point[], margin: Point): Box {
  const all = points.length > 0 ? points : [{ x: 0, y: 0 }];
  const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin.x, Math.min(...ys) - margin.y];
  return { x, y, width: Math.max(...xs) + margin.x - x, height: Math.max(...ys) + margin.y - y };
}
