import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { freePort } from '../support/free-port';
import { findProgram, type Launch } from './driver';

const WINDOW = fileURLToPath(new URL('webkit-window.js', import.meta.url));
const TIMEOUT = 120_000;

/** No desktop and no graphics card. */
const HEADLESS_ENV = {
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  GDK_BACKEND: 'x11',
  GIO_USE_VFS: 'local',
  GSETTINGS_BACKEND: 'memory',
  NO_AT_BRIDGE: '1',
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

export const webkit: Launch = async (profile, { width, height }, prelude) => {
  const xvfb = findProgram(['Xvfb'], 'xvfb');
  const webDriver = findProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const gjs = findProgram(['gjs'], 'gjs gir1.2-webkit2-4.1');
  if (spawnSync(gjs, ['-c', "imports.gi.versions.WebKit2 = '4.1'; imports.gi.WebKit2"]).status !== 0)
    throw new Error('gjs cannot load WebKit. On Debian: apt-get install gir1.2-webkit2-4.1');

  const started: ChildProcess[] = [];
  let log = '';
  /** In a process group of its own, so that what it starts can be ended with it. */
  const start = (file: string, args: string[], env = process.env) => {
    const child = spawn(file, args, { env, detached: true });
    child.stderr.on('data', (text) => {
      log += text;
    });
    started.unshift(child);
    return child;
  };
  const killAll = () => {
    for (const child of started) signal(child, 'SIGKILL');
  };
  process.once('exit', killAll);
  const endAll = async () => {
    for (const child of started) await end(child);
    process.off('exit', killAll);
  };

  const port = await freePort();
  const send = async (method: string, path: string, body?: object) => {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  };

  try {
    // Xvfb picks a free display, and prints its number once it is ready.
    const screen = start(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-terminate']);
    const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(TIMEOUT) });
    const env = { ...process.env, ...HEADLESS_ENV, HOME: profile, DISPLAY: `:${Number(display)}` };
    start(webDriver, ['--host=127.0.0.1', `--port=${port}`], env);
    await expect(() => send('GET', '/status')).toPass({ timeout: TIMEOUT });

    const options = { binary: gjs, args: [WINDOW, profile, `${width}`, `${height}`, prelude] };
    const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': options } };
    const session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (x, y) => {
        const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
        const mouse = { id: 'mouse', type: 'pointer', actions: [{ type: 'pointerMove', x, y }, ...press] };
        return send('POST', `${session}/actions`, { actions: [mouse] });
      },
      // From the display, as WebDriver's own screenshot of some screens never answers.
      picture: async () => {
        const args = ['-window', 'root', '-crop', `${width}x${height}+0+0`, 'png:-'];
        return execFileSync(findProgram(['import'], 'imagemagick'), args, { env });
      },
      quit: () => send('DELETE', session).finally(endAll),
    };
  } catch (error) {
    await endAll();
    throw new Error(`WebKit did not start.\n${log}`, { cause: error });
  }
};

async function end(child: ChildProcess) {
  // Its output closes only when all that it started have ended too, and let go of the profile.
  if (child.stderr.closed) return;
  const closed = once(child.stderr, 'close');
  signal(child, 'SIGTERM');
  const force = setTimeout(() => signal(child, 'SIGKILL'), TIMEOUT);
  await closed;
  clearTimeout(force);
}

function signal(child: ChildProcess, name: NodeJS.Signals) {
  try {
    process.kill(-child.pid, name);
  } catch (error) {
    // The group has ended by itself.
    if (error.code !== 'ESRCH') throw error;
  }
}
