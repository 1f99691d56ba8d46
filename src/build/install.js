// Installs the lockfile's packages unless they are there already. JavaScript, as it runs before any tool exists.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

/** @type {(file: string) => any} */
const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(message);
  process.exit(1);
};

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
  stop(`Building Rushlight needs Node 20.19, or 22.12 or later. This is ${process.version}.`);
}

const installed = Object.entries(read('package-lock.json').packages).every(([folder, wanted]) => {
  const { version } = read(`${folder || '.'}/package.json`);
  // Optional packages are mostly binaries for other systems.
  return !folder || version === wanted.version || (wanted.optional && !version);
});

if (!installed) {
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
    stop('node_modules is a link and does not match package-lock.json. Run npm ci where it leads.');
  }
  // Without scripts, as `prepare` would come back here. The rest undoes flags inherited from an outer npm.
  const command =
    'npm ci --ignore-scripts --include=dev --no-global --no-dry-run --no-audit --loglevel=error';
  console.error('Installing packages…');
  process.exit(spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1);
}
