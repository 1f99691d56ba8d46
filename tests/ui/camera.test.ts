import { expect, test } from 'vitest';
import { Camera } from '../../src/ui/map/camera';

function fitted() {
  const camera = new Camera({ x: 0, y: 0, width: 800, height: 400 });
  camera.frame.value = { width: 400, height: 200 };
  return camera;
}

test('a fitted map neither shrinks nor slides away', () => {
  const camera = fitted();
  camera.zoom(0.1);
  camera.pan(500, -500);
  expect([camera.scale, camera.centre]).toEqual([0.5, { x: 400, y: 200 }]);
});

test('zooming keeps the point under the finger', () => {
  const camera = fitted();
  // 100 pixels right of centre lies 600 on the map.
  camera.zoom(2, { x: 100, y: 0 });
  expect([camera.scale, camera.centre]).toEqual([1, { x: 500, y: 200 }]);
});

test('revealing pans just far enough', () => {
  const camera = fitted();
  camera.zoom(2);
  camera.reveal({ x: 650, y: 180, width: 50, height: 40 });
  expect(camera.centre).toEqual({ x: 500, y: 200 });
});
