import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const PRECACHED_ASSET = /\{[^{}]*"url":"assets\/[^{}]*\},?/g;

/** The built app on a loopback port of its own. */
export class Site {
  url = '';
  /** Answers a request in the app's place, if it returns true. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
  /**
   * If false, the worker is served with assets/ left out of its precache list. Its code is the same, and it
   * installs at once. Caching every file costs more than most tests do.
   */
  precachesAll = true;
  /** Whether a browser has been given the worker with the short list. */
  servedShortList = false;
  /** A script to run before the worker with the short list. */
  workerPrelude = '';
  private port = 0;
  private readonly files: ReturnType<typeof sirv>;
  private readonly server = createServer((request, response) => {
    if (!request.url?.startsWith(this.base)) return void response.writeHead(404).end();
    request.url = request.url.slice(this.base.length - 1);
    if (this.intercept?.(request, response)) return;
    if (request.url !== '/worker.js' || this.precachesAll) return this.files(request, response);
    this.servedShortList = true;
    const worker = this.workerPrelude + readFileSync(`${this.folder}/worker.js`, 'utf8');
    response.setHeader('content-type', 'text/javascript').end(worker.replace(PRECACHED_ASSET, ''));
  });

  constructor(
    private readonly base = '/',
    private readonly folder = 'dist/app',
  ) {
    this.files = sirv(folder, { dev: true });
  }

  /** Starting again keeps the port, and so the browser's data. */
  async start() {
    await new Promise<void>((resolve) => this.server.listen(this.port, '127.0.0.1', resolve));
    this.port = (this.server.address() as AddressInfo).port;
    this.url = `http://127.0.0.1:${this.port}${this.base}`;
    return this;
  }

  async stop() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }
}
