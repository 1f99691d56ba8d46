import { strToU8, type Zippable, zipSync } from 'fflate';
import { Campaign, picturesIn, type Records, refuse } from '../../engine';
import { pictureExtension } from '../../store';
import { buildVault } from '../../tools';
import { vaultPagesIn } from '../catalogue/vault-pages';

type Bytes = Uint8Array<ArrayBuffer>;

/** The most files that a zip can list. */
const FILE_LIMIT = 65_535;
const HASH_SHOWN = 16;

/** The campaign as an Obsidian vault. `missing` counts the pictures whose bytes this device lacks. */
export async function zipVault(
  records: Records,
  readPicture: (hash: string) => Promise<Bytes | undefined>,
): Promise<{ zip: Bytes; missing: number }> {
  const { name } = records.one(Campaign);
  const pages = vaultPagesIn(records);
  const pictures = picturesIn(pages);
  if (pages.length + pictures.length >= FILE_LIMIT) refuse('A vault holds at most 65,535 files.');
  const files: Zippable = {};
  const paths = new Map<string, string>();
  for (const { hash } of pictures) {
    const bytes = await readPicture(hash);
    if (!bytes) continue;
    const path = `Pictures/${hash.slice(0, HASH_SHOWN)}.${pictureExtension(bytes)}`;
    paths.set(hash, path);
    // A picture is compressed already.
    files[path] = [bytes, { level: 0 }];
  }
  for (const [path, text] of buildVault(name, pages, ({ hash }) => paths.get(hash)))
    files[path] = strToU8(text);
  return { zip: zipSync(files) as Bytes, missing: pictures.length - paths.size };
}
