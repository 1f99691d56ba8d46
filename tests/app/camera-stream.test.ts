import { expect, test, vi } from 'vitest';
import { keepCamera, returnCamera, takeCamera } from '../../src/sync/transports/screens/camera-stream';

test('the scans of an exchange share one stream, which is blank between them and ends with it', async () => {
  const getUserMedia = vi.fn(async () => {
    const track = { enabled: true, stop: () => (stream.active = false) };
    const stream = { active: true, getTracks: () => [track] };
    return stream;
  });
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
  const end = keepCamera();
  const stream = await takeCamera();
  returnCamera(stream);
  expect([stream.active, stream.getTracks()[0].enabled]).toEqual([true, false]);
  expect(await takeCamera()).toBe(stream);
  expect(stream.getTracks()[0].enabled).toBe(true);
  returnCamera(stream);
  end();
  expect(stream.active).toBe(false);

  const lone = await takeCamera();
  returnCamera(lone);
  expect([lone.active, getUserMedia.mock.calls.length]).toEqual([false, 2]);
});
