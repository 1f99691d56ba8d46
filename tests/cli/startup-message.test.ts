import { encodeQR } from 'qr';
import { expect, test } from 'vitest';
import { startupMessage } from '../../src/cli/startup-message';

const networks = {
  lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
  bridge: [{ family: 'IPv4', address: '172.17.0.1', internal: false }],
  wifi: [{ family: 'IPv4', address: '192.168.1.20', internal: false }],
};
const everywhere = { host: '0.0.0.0', address: '0.0.0.0', port: 7874, secure: false };

test('on every address, the code is for the home network', () => {
  const text = startupMessage(everywhere, networks);
  expect(text).toContain('Rushlight is at http://192.168.1.20:7874/');
  expect(text).toContain('and at http://172.17.0.1:7874/');
  expect(text).toContain(encodeQR('http://192.168.1.20:7874/', 'ascii').trim());
  expect(text).toContain('cannot install');
});

test('HTTPS needs no warning, and an IPv6 address has brackets', () => {
  const text = startupMessage({ host: '::1', address: '::1', port: 443, secure: true }, networks);
  expect(text).toContain('https://[::1]:443/');
  expect(text).not.toContain('plain HTTP');
});

test('without --host there is no code', () => {
  expect(startupMessage({ address: '127.0.0.1', port: 7874, secure: false }, networks)).not.toContain('█');
});
