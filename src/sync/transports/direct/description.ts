import { refuseDamagedCode } from '../link-code';

/** Where a device listens, by UDP. */
export interface Candidate {
  address: string;
  port: number;
}

/** All of a session description that differs between devices. The rest is rebuilt by `toSdp`. */
export interface Description {
  /** The SHA-256 of the connection's certificate, which is new each time. */
  fingerprint: Uint8Array;
  ufrag: string;
  password: string;
  candidates: Candidate[];
}

/** A laptop may have many addresses, and each makes the code denser. */
export const CANDIDATE_LIMIT = 6;

const FINGERPRINT_BYTES = 32;
const HOST_CANDIDATE = /^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim;
const IPV4 = /^\d{1,3}(\.\d{1,3}){3}$/;
/** IPv6, or the name that hides an address from a page with no camera permission. */
const OTHER_ADDRESS = /^(?:[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}|[\da-f-]{36}\.local)$/i;
const ICE_WORD = /^[\w+/]{4,256}$/;
const HOST_PRIORITY = 2_122_260_223;

export function fromSdp(sdp: string): Description {
  const attribute = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1] ?? '';
  const found = [...sdp.matchAll(HOST_CANDIDATE)].map(([, address = '', port]) => ({
    address,
    port: Number(port),
  }));
  const matching = (pattern: RegExp): Candidate[] => found.filter(({ address }) => pattern.test(address));
  return {
    fingerprint: Uint8Array.from(attribute('fingerprint:sha-256 ').split(':'), (hex) =>
      Number.parseInt(hex, 16),
    ),
    ufrag: attribute('ice-ufrag:'),
    password: attribute('ice-pwd:'),
    candidates: [...matching(IPV4), ...matching(OTHER_ADDRESS)].slice(0, CANDIDATE_LIMIT),
  };
}

/** A browser ignores a candidate that it has seen, so each `round` gives them new foundation numbers. */
export function candidateLines({ candidates }: Description, round = 0): string[] {
  return candidates.map(({ address, port }, at) => {
    const foundation = round * CANDIDATE_LIMIT + at + 1;
    return `candidate:${foundation} 1 udp ${HOST_PRIORITY - at * 256} ${address} ${port} typ host`;
  });
}

/** The other device's description, for one data channel. */
export function toSdp(description: Description, type: 'offer' | 'answer'): string {
  const hex = Array.from(description.fingerprint, (byte) => byte.toString(16).padStart(2, '0'));
  return [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${description.ufrag}`,
    `a=ice-pwd:${description.password}`,
    'a=ice-options:trickle',
    `a=fingerprint:sha-256 ${hex.join(':').toUpperCase()}`,
    `a=setup:${type === 'offer' ? 'actpass' : 'active'}`,
    'a=sctp-port:5000',
    'a=max-message-size:262144',
    ...candidateLines(description).map((line) => `a=${line}`),
    '',
  ].join('\r\n');
}

/** The fingerprint, then the other fields as words. */
export function packDescription({ fingerprint, ufrag, password, candidates }: Description): Uint8Array {
  const words = [ufrag, password, ...candidates.map(({ address, port }) => `${address},${port}`)];
  return Uint8Array.of(...fingerprint, ...new TextEncoder().encode(words.join(' ')));
}

function readCandidate(word: string): Candidate {
  const [, address = '', digits] = /^(.+),(\d+)$/.exec(word) ?? [];
  const port = Number(digits);
  if (!(IPV4.test(address) || OTHER_ADDRESS.test(address)) || port < 1 || port > 65_535) refuseDamagedCode();
  return { address, port };
}

/** Every field is checked, as it goes into a session description. */
export function unpackDescription(bytes: Uint8Array): Description {
  const text = new TextDecoder().decode(bytes.subarray(FINGERPRINT_BYTES));
  const [ufrag = '', password = '', ...rest] = text.split(' ');
  if (!ICE_WORD.test(ufrag) || !ICE_WORD.test(password) || rest.length < 1 || rest.length > CANDIDATE_LIMIT)
    refuseDamagedCode();
  return {
    fingerprint: bytes.slice(0, FINGERPRINT_BYTES),
    ufrag,
    password,
    candidates: rest.map(readCandidate),
  };
}
