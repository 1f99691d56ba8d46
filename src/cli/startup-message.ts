import type { NetworkInterfaceInfo } from 'node:os';
import { encodeQR } from 'qr';

export interface ServerAddress {
  /** What `--host` named, if it was given. */
  host?: string;
  /** What the server is bound to. */
  address: string;
  port: number;
  secure: boolean;
}

const PLAIN_HTTP = `Over plain HTTP another device can play and save, but cannot install the app,
open it offline, use the camera or the share sheet, or keep its screen awake.
Its campaigns are also tied to this exact address. For all of that, use
--cert and --key, or a permanent HTTPS address (docs/hosting.md).`;

type Networks = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** The names to open, the likeliest first. "Every address" is not itself one that a phone can open. */
function reachableAt({ host, address }: ServerAddress, networks: Networks): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [host ?? address];
  const outward = Object.values(networks)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((network) => network.address);
  // A home network or hotspot, ahead of a VPN or a container bridge.
  const home = outward.filter((name) => name.startsWith('192.168.'));
  return [...new Set([...home, ...outward, '127.0.0.1'])];
}

function qrCode(url: string, coloured: boolean): string {
  const lines = encodeQR(url, 'ascii').replace(/\n$/, '').split('\n');
  // The blocks are the light squares, so they are made white on black whatever the terminal's theme.
  return lines.map((line) => (coloured ? `\x1b[97;40m${line}\x1b[0m` : line)).join('\n');
}

/** What `serve` prints once it is listening. */
export function startupMessage(serving: ServerAddress, networks: Networks, coloured = false): string {
  const [url = '', ...others] = reachableAt(serving, networks).map(
    (name) =>
      `${serving.secure ? 'https' : 'http'}://${name.includes(':') ? `[${name}]` : name}:${serving.port}/`,
  );
  const parts = [[`Rushlight is at ${url}`, ...others.map((other) => `         and at ${other}`)].join('\n')];
  if (serving.host) parts.push(qrCode(url, coloured));
  if (/^(127\.|::1$)/.test(serving.address)) {
    parts.push('Only this computer can open it. For phones and tablets, use --host 0.0.0.0.');
  }
  if (serving.host && !serving.secure) parts.push(PLAIN_HTTP);
  return [...parts, 'Press Ctrl+C to stop.'].join('\n\n');
}
