import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const subset: (font: Buffer, text: string, options: object) => Promise<Buffer> = createRequire(
  import.meta.url,
)('subset-font');

const charactersIn = (from: number, to: number): string =>
  String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, at) => from + at));

// Latin-1 and our punctuation. Any other letter comes from the device's serif.
const LETTERS = `${charactersIn(0x20, 0x7e)}${charactersIn(0xa0, 0xff)}‘’“”–—…−œŒ`;

/** Takes a third off each font by dropping the glyphs and features that no screen uses. */
export function smallFonts(): Plugin {
  return {
    name: 'small-fonts',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const options = { targetFormat: 'woff2', keepFeatures: ['kern', 'lnum', 'tnum'] };
        file.source = await subset(Buffer.from(file.source), LETTERS, options);
      }
    },
  };
}
