import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

const MODULE = 'virtual:icon-sprite';

/** The outline of a game-icons picture on a 512 grid. Whole numbers halve its size and look the same. */
export function iconPath(name: string): string {
  const set: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    '@iconify-json/game-icons/icons.json',
  );
  const outline = set.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!outline) throw new Error(`There is no game icon called ${name}`);
  return svgpath(outline).abs().round(0).rel().toString();
}

/** Only the cards are ever shown large. The others lose nothing on a grid half as fine. */
function symbol(name: string): string {
  const outline = iconPath(name);
  if (name.startsWith('tarot-')) return `<path id="${name}" d="${outline}"/>`;
  return `<path id="${name}" transform="scale(2)" d="${svgpath(outline).abs().scale(0.5).round(0).rel()}"/>`;
}

function spriteFor(source: string): string {
  const names = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(join(source, file), 'utf8').matchAll(/["']gi:([a-z0-9-]+)["']/g)])
    .map((match) => match[1] as string);
  const paths = [...new Set(names)].sort().map(symbol);
  return `<svg xmlns="http://www.w3.org/2000/svg">${paths.join('')}</svg>`;
}

/** One SVG file of every icon that the source names, so that pictures cost no script. */
export function iconSprite(): Plugin {
  let source = '';
  let serving = false;
  return {
    name: 'icon-sprite',
    configResolved(config) {
      source = config.root;
      serving = config.command === 'serve';
    },
    configureServer(server) {
      server.middlewares.use('/icons.svg', (_request, response) => {
        response.setHeader('content-type', 'image/svg+xml').end(spriteFor(source));
      });
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      if (serving) return `export default 'icons.svg'`;
      const sprite = spriteFor(source);
      const fileName = `assets/icons-${createHash('sha256').update(sprite).digest('hex').slice(0, 8)}.svg`;
      this.emitFile({ type: 'asset', fileName, source: sprite });
      return `export default ${JSON.stringify(fileName)}`;
    },
  };
}
