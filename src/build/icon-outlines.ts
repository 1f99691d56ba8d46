import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

const MODULE = 'virtual:icon-outlines';

/** The outline of a game-icons picture on a 512 grid. Whole numbers halve its size and look the same. */
function iconPath(name: string): string {
  const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    '@iconify-json/game-icons/icons.json',
  );
  const outline = set.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!outline) throw new Error(`There is no game icon called ${name}`);
  return svgpath(outline).abs().round(0).rel().toString();
}

/** Only the cards are ever shown large. The others lose nothing on a grid half as fine. */
function outlineOf(name: string): string {
  const outline = iconPath(name);
  return name.startsWith('tarot-') ? outline : svgpath(outline).abs().scale(0.5).round(0).rel().toString();
}

function outlinesFor(source: string): string {
  const names = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(join(source, file), 'utf8').matchAll(/["']gi:([a-z0-9-]+)["']/g)])
    .map((match) => match[1] as string);
  return JSON.stringify(
    Object.fromEntries([...new Set(names)].sort().map((name) => [name, outlineOf(name)])),
  );
}

/** One file of every icon that the source names, so that pictures cost no script. */
export function iconOutlines(): Plugin {
  let source = '';
  let serving = false;
  return {
    name: 'icon-outlines',
    configResolved(config) {
      source = config.root;
      serving = config.command === 'serve';
    },
    configureServer(server) {
      server.middlewares.use('/icons.json', (_request, response) => {
        response.setHeader('content-type', 'application/json').end(outlinesFor(source));
      });
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      if (serving) return `export default 'icons.json'`;
      const outlines = outlinesFor(source);
      const fileName = `assets/icons-${createHash('sha256').update(outlines).digest('hex').slice(0, 8)}.json`;
      this.emitFile({ type: 'asset', fileName, source: outlines });
      return `export default ${JSON.stringify(fileName)}`;
    },
  };
}
