import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { expect } from '@playwright/test';

/** Runs a command on a free port. It must serve every file that the app's worker keeps, unchanged. */
export async function expectServes(command: string, args: string[], cwd?: string) {
  // In a process group of its own, so that what it starts is ended with it.
  const server = spawn(command, [...args, '--port', '0'], {
    cwd,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const url = await new Promise<string>((resolve, reject) => {
      server.stdout.on('data', (text) => {
        const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(text) ?? [];
        if (address) resolve(address);
      });
      closed.then(() => reject(new Error(`${command} ended without serving.`)), reject);
    });
    expect(await (await fetch(url)).text()).toContain('<title>Rushlight</title>');
    const worker = await (await fetch(`${url}worker.js`)).text();
    const files = worker.match(/\{[^{}]*"url":"[^{}]*\}/g).map((entry) => JSON.parse(entry));
    expect(files.map((file) => file.url)).toContain('index.html');
    for (const file of files) {
      const bytes = Buffer.from(await (await fetch(url + file.url)).arrayBuffer());
      const [method] = file.integrity.split('-');
      expect(`${method}-${createHash(method).update(bytes).digest('base64')}`, file.url).toBe(file.integrity);
    }
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
    await closed;
  }
}
