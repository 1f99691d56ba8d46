import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { messageOf, refuse } from '../../engine';
import { type Arguments, type Command, wholeNumber } from '../command';
import { startupMessage } from '../startup-message';

// Browsers keep data by address, port included, so a busy port is an error and never a move to the next.
const PORT = '7874';
const LOOPBACK = '127.0.0.1';

function appFiles(): RequestListener {
  const folder = join(dirname(fileURLToPath(import.meta.url)), '../app');
  if (!existsSync(join(folder, 'index.html'))) refuse(`The app is not in ${folder}. Run npm run build.`);
  const files = sirv(folder, {
    // Looks each file up when it is asked for, so a rebuild needs no restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Only the names under assets/ change with their content.
      const lasting = path.startsWith('/assets/');
      response.setHeader('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    // Every file is small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response);
  };
}

function serverFor({ cert, key }: Arguments['values']): Server {
  const files = appFiles();
  if (!cert && !key) return createServer(files);
  if (!cert || !key) refuse('HTTPS needs both --cert and --key.');
  try {
    return createSecureServer({ cert: readFileSync(cert), key: readFileSync(key) }, files);
  } catch (error) {
    return refuse(`--cert and --key must be a PEM certificate and its key (${messageOf(error)}).`);
  }
}

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, host, resolve));
    return server.address() as AddressInfo;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      refuse(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
    if (code === 'EACCES') refuse(`This user may not use port ${port}. Choose one above 1023 with --port.`);
    if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo')
      refuse(`${host} is not an address of this computer.`);
    throw error;
  }
}

export const command: Command = {
  name: 'serve',
  order: 10,
  help: 'Serve the app; this is the default command',
  options: {
    port: { value: 'N', help: `1 to 65535, or 0 for any free port (default ${PORT})` },
    host: { value: 'ADDRESS', help: `0.0.0.0 lets other devices in; shows a QR code (default ${LOOPBACK})` },
    cert: { value: 'FILE', help: 'A PEM certificate, for HTTPS' },
    key: { value: 'FILE', help: 'Its PEM private key' },
  },
  async run({ values }) {
    const wanted = wholeNumber(values.port ?? PORT, '--port', 0, 65_535);
    const { address, port } = await listen(serverFor(values), wanted, values.host ?? LOOPBACK);
    const serving = { host: values.host, address, port, secure: Boolean(values.cert) };
    return { text: startupMessage(serving, networkInterfaces(), process.stdout.isTTY) };
  },
};
