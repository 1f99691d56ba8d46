import { pictureType, readPicture, toBase64 } from '../../store';

/** An `<image>` from `PictureLayer`, with the address that it may have in this page. */
const LAYER = /<image data-picture="([0-9a-f]{64})"([^>]*)>/g;

/** An SVG's text with the bytes of its pictures in it, so that it needs no other file. */
export async function embedPictures(svg: string): Promise<string> {
  let whole = svg;
  for (const [tag, hash = '', rest = ''] of svg.matchAll(LAYER)) {
    const bytes = await readPicture(hash);
    const href = bytes ? ` href="data:${pictureType(bytes)};base64,${toBase64(bytes)}"` : '';
    whole = whole.replace(tag, `<image${href}${rest.replace(/ href="[^"]*"/, '')}>`);
  }
  return whole;
}
