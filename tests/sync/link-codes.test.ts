import { describe, expect, test } from 'vitest';
import {
  candidateLines,
  fromSdp,
  packDescription,
  toSdp,
  unpackDescription,
} from '../../src/sync/transports/direct/description';
import { CODE_TEXT_LIMIT, readCode, writeCode } from '../../src/sync/transports/link-code';
import { pack } from '../../src/sync/transports/parcel-text';
import { addFrame, framesOf } from '../../src/sync/transports/qr-frames';

const FINGERPRINT = Array.from({ length: 32 }, (_, at) =>
  (at * 8).toString(16).padStart(2, '0').toUpperCase(),
);
const sdpWith = (...candidates: string[]) =>
  [
    'v=0',
    ...candidates.map((candidate) => `a=candidate:${candidate} generation 0`),
    'a=ice-ufrag:Ab+/',
    'a=ice-pwd:0123456789abcdefghijklmn',
    `a=fingerprint:sha-256 ${FINGERPRINT.join(':')}`,
  ].join('\r\n');
const HIDDEN = '1f4712db-ea17-4bcf-a596-105139dfd8bf.local';
const SDP = sdpWith(
  '1 1 udp 2122262783 fd00::2a 50001 typ host',
  '2 1 UDP 2122194687 192.168.1.7 50002 typ host',
  '3 1 tcp 1518214911 192.168.1.7 9 typ host tcptype active',
  `4 1 udp 2113937151 ${HIDDEN} 50003 typ host`,
);

describe('a description', () => {
  test('keeps the UDP addresses, IPv4 first, through a code', () => {
    const { bytes } = readCode(writeCode('offer', packDescription(fromSdp(SDP))));
    const lines = toSdp(unpackDescription(bytes), 'offer').split('\r\n');
    expect(lines).toEqual(expect.arrayContaining(SDP.split('\r\n').slice(-3)));
    expect(
      lines.filter((line) => line.startsWith('a=candidate')).map((line) => line.split(' ').slice(4, 6)),
    ).toEqual([
      ['192.168.1.7', '50002'],
      ['fd00::2a', '50001'],
      [HIDDEN, '50003'],
    ]);
  });

  test('holds at most six addresses, and fits one QR code', () => {
    const many = fromSdp(sdpWith(...Array(9).fill(`1 1 udp 1 ${HIDDEN} 50003 typ host`)));
    expect(many.candidates).toHaveLength(6);
    expect(writeCode('offer', packDescription(many)).length).toBeLessThan(600);
  });

  test('never uses a foundation number twice', () => {
    const lines = [0, 1, 2].flatMap((round) => candidateLines(fromSdp(SDP), round));
    expect(new Set(lines.map((line) => line.split(' ')[0])).size).toBe(9);
  });

  test.each([
    { ufrag: 'abcd\r\na=setup:passive' },
    { password: '' },
    { candidates: [] },
    { candidates: [{ address: 'example.org', port: 5000 }] },
    { candidates: [{ address: '192.168.1.7', port: 65_536 }] },
    { candidates: Array(7).fill({ address: '192.168.1.7', port: 5000 }) },
  ])('is refused with %j', (fields) => {
    expect(() => unpackDescription(packDescription({ ...fromSdp(SDP), ...fields }))).toThrow('damaged');
  });
});

describe('a link code', () => {
  const bytes = Uint8Array.from({ length: 70 }, (_, at) => at * 3);
  const code = writeCode('answer', bytes);

  test('is read through spaces, line breaks and a message round it', () => {
    const sent = `Here it is:\n${code.replace(/.{7}/g, '$& \r\n')} be quick`;
    expect(readCode(sent)).toEqual({ kind: 'answer', bytes });
  });

  test('is refused with any letter changed, or cut anywhere', () => {
    for (let at = 0; at < code.length; at++) {
      expect(() => readCode(code.slice(0, at))).toThrow(/not a link code|damaged/);
      const changed = code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1);
      expect(() => readCode(changed)).toThrow(/not a link code|damaged/);
    }
  });

  test('of another version says which device to update', () => {
    expect(() => readCode(code.replace(':1:', ':2:'))).toThrow('Update this device');
    expect(() => readCode(code.replace(':1:', ':0:'))).toThrow('Update the other device');
  });

  test('is refused past its limit', () => {
    expect(readCode(code.padEnd(CODE_TEXT_LIMIT)).kind).toBe('answer');
    expect(() => readCode(code.padEnd(CODE_TEXT_LIMIT + 1))).toThrow('not a link code');
  });

  test('and a parcel are each sent to their own screen', async () => {
    const parcel = await pack({});
    for (const text of [parcel, ...framesOf(parcel)]) expect(() => readCode(text)).toThrow('under Share');
    expect(() => addFrame(undefined, code)).toThrow('under Link');
  });
});
