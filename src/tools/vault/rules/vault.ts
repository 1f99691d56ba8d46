import { type Picture, type VaultPage, type VaultSection, withoutLinks } from '../../../engine';
import { escapeMarks, oneLine } from '../../notes/rules/escape';
import { pathMaker, safeLabel } from './file-names';
import { type LinkWriter, listItem, noteMarkdown, tableMarkdown, textMarkdown } from './markdown';

/** A picture's path in the vault, if this device has its bytes. */
type PicturePath = (picture: Picture) => string | undefined;

type PlacedPage = VaultPage & { path: string };

function wikilink({ path, title }: PlacedPage): string {
  return `[[${path}|${safeLabel(title)}]]`;
}

/** JSON is YAML too. Obsidian would take doubled brackets for a link. */
function yamlValue(value: string | number | boolean): string {
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(
    withoutLinks(value)
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .replace(/\[(?=\[)/g, '[ '),
  );
}

function frontMatter({ title, properties }: VaultPage): string {
  const lines = Object.entries(properties ?? {}).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : `${name}: ${yamlValue(value)}`,
  );
  return ['---', `aliases: [${yamlValue(title)}]`, ...lines, '---'].join('\n');
}

function sectionBlocks(section: VaultSection, writeLink: LinkWriter, picturePath: PicturePath): string[] {
  const { heading, picture, facts = [], text = '', note = '', list = [], table = [] } = section;
  const plain = (words: string): string => textMarkdown(words, writeLink);
  const embedded = picture && picturePath(picture);
  const blocks = [
    embedded ? `![[${embedded}]]` : '',
    facts
      .filter(([, value]) => value !== undefined && value !== '')
      .map(([label, value]) => listItem('-', `**${oneLine(label)}:** ${plain(String(value))}`))
      .join('\n'),
    plain(text),
    noteMarkdown(note, writeLink),
    list
      .filter(Boolean)
      .map((item) => listItem('-', plain(item)))
      .join('\n'),
    table.length > 1 ? tableMarkdown(table.map((cells) => cells.map(plain))) : '',
  ].filter(Boolean);
  return heading && blocks.length > 0 ? [`## ${plain(heading.replace(/\s+/g, ' '))}`, ...blocks] : blocks;
}

function indexBlocks(campaign: string, pages: readonly PlacedPage[]): string[] {
  const folders = [...new Set(pages.map(({ folder }) => folder))].sort();
  return [
    `# ${oneLine(campaign)}`,
    ...folders.flatMap((folder) => [
      `## ${folder}`,
      pages.flatMap((page) => (page.folder === folder ? `- ${wikilink(page)}` : [])).join('\n'),
    ]),
  ];
}

/** The Markdown files of a campaign, by path. A link to something that has no page is its name as written. */
export function buildVault(
  campaign: string,
  pages: readonly VaultPage[],
  picturePath: PicturePath,
): Map<string, string> {
  const pathFor = pathMaker();
  const placed = pages.map((page): PlacedPage => {
    const title = withoutLinks(page.title);
    return { ...page, title, path: pathFor(page.folder, title) };
  });
  const byKey = new Map(placed.map((page) => [page.key, page]));
  const writeLink: LinkWriter = ({ key, name }) => {
    const page = byKey.get(key);
    return page ? wikilink(page) : escapeMarks(name);
  };
  const file = (blocks: string[]): string => `${blocks.join('\n\n')}\n`;
  return new Map([
    ['Index.md', file(indexBlocks(campaign, placed))],
    ...placed.map((page): [string, string] => [
      `${page.path}.md`,
      file([
        frontMatter(page),
        `# ${oneLine(page.title)}`,
        ...page.sections.flatMap((section) => sectionBlocks(section, writeLink, picturePath)),
      ]),
    ]),
  ]);
}
