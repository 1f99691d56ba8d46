// Draws the PNG icons from public/icon.svg. Needs rsvg-convert (Debian's librsvg2-bin) and pngquant.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const rounded = readFileSync('public/icon.svg', 'utf8');
// Android and iOS cut their own shape from a full square. The die lies inside the part that is always kept.
const square = rounded.replace(/ rx="\d+"/, '');

for (const { name, size, svg } of [
  { name: 'icon-192', size: 192, svg: rounded },
  { name: 'icon-512', size: 512, svg: rounded },
  { name: 'icon-maskable', size: 512, svg: square },
  { name: 'apple-touch-icon', size: 180, svg: square },
]) {
  const png = execFileSync('rsvg-convert', ['--width', String(size)], { input: svg });
  writeFileSync(
    `public/${name}.png`,
    execFileSync('pngquant', ['--nofs', '--strip', '64', '-'], { input: png }),
  );
}
