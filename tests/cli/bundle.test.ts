import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';

// The bundled command beside a stand-in app, far from any node_modules.
const cwd = mkdtempSync(join(tmpdir(), 'rushlight-cli-'));
const servers: ChildProcess[] = [];

const rushlight = (...args: string[]) =>
  spawnSync(process.execPath, ['cli/rushlight.js', ...args], { cwd, encoding: 'utf8', timeout: 30_000 });

async function serve(...args: string[]) {
  const server = spawn(process.execPath, ['cli/rushlight.js', '--port', '0', ...args], { cwd });
  servers.push(server);
  const [printed] = await once(server.stdout, 'data');
  return String(printed).match(/https?:\/\/127\.0\.0\.1:\d+\//)[0];
}

beforeAll(async () => {
  await build({
    configFile: 'src/build/cli.config.ts',
    logLevel: 'error',
    build: { outDir: join(cwd, 'cli') },
  });
  mkdirSync(join(cwd, 'app/assets'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  for (const file of ['index.html', 'worker.js', 'assets/a-1.js'])
    writeFileSync(join(cwd, 'app', file), file);
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.kill() && once(server, 'exit')));
  rmSync(cwd, { recursive: true });
});

test('it runs with no packages installed', () => {
  const { status, stdout } = rushlight('muster', '2', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toHaveLength(2);
});

test.each([
  [['deal', 'many\nrooms'], 'not "many rooms"'],
  [['--cert', 'package.json'], 'both --cert and --key'],
  [['--cert', 'missing.pem', '--key', 'missing.pem'], 'missing.pem'],
  [['--cert', 'package.json', '--key', 'package.json'], 'PEM certificate'],
])('%j is one line of error', (args, message) => {
  const { status, stdout, stderr } = rushlight(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^rushlight: .+\n$/);
  expect(stderr).toContain(message);
});

test('it serves the app alone, and lets only hashed files be kept', async () => {
  const url = await serve();
  const page = await fetch(url, { headers: { range: 'bytes=5-2' } });
  expect(await page.text()).toBe('index.html');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(url, { headers: { 'if-none-match': page.headers.get('etag') } })).status).toBe(304);
  expect((await fetch(`${url}worker.js`)).headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(`${url}assets/a-1.js`)).headers.get('cache-control')).toContain('immutable');
  for (const path of ['assets/gone.js', '..%2fpackage.json', '%00', '%']) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test('a busy port is named', async () => {
  const { port } = new URL(await serve());
  const { status, stderr } = rushlight('serve', '--port', port);
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} is in use`);
});

test.skipIf(spawnSync('openssl', ['version']).error)('a certificate and key give HTTPS', async () => {
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  spawnSync('openssl', `${request} -out cert.pem -keyout key.pem`.split(' '), { cwd });
  const url = await serve('--cert', 'cert.pem', '--key', 'key.pem');
  const [response] = await once(get(url, { ca: readFileSync(join(cwd, 'cert.pem')) }), 'response');
  expect(String((await once(response, 'data'))[0])).toBe('index.html');
});
