import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { searchItemsIn } from '../../../src/app/catalogue/search-items';
import { vaultPagesIn } from '../../../src/app/catalogue/vault-pages';
import { fillSampleCampaign } from '../../../src/app/sample/rules';
import { zipVault } from '../../../src/app/vault/zip';
import { addFollower } from '../../../src/characters/followers/rules/roster';
import { buy } from '../../../src/characters/gear/rules/buying';
import { keyOf, linkTo, MemoryStore } from '../../../src/engine';
import { buildVault, tablesIn } from '../../../src/tools';
import { addNote } from '../../../src/tools/journal/rules/notes';
import { pathMaker } from '../../../src/tools/vault/rules/file-names';
import { adventurer } from '../../characters/advancement/adventurer';

const page = (title, sections = [], key = title) => ({ key, folder: 'People', title, sections });
const vault = (...pages) => buildVault('Campaign', pages, ({ hash }) => `Pictures/${hash}.png`);
const targetsIn = (text) => [...text.matchAll(/(?<!\\)\[\[(.*?)(?:\\?\||\]\])/g)].map(([, path]) => path);

test('the sample unzips to a vault in which every link resolves', async () => {
  const game = new MemoryStore();
  game.act(fillSampleCampaign, {
    tables: tablesIn(game),
    picture: { hash: 'a'.repeat(64), width: 1, height: 1 },
  });
  const isBooks = ({ preview = {} }) => 'table' in preview || 'monster' in preview;
  const things = searchItemsIn(game).filter((item) => item.linkable && !isBooks(item));
  const keys = vaultPagesIn(game).map(({ key }) => key);
  expect(things.map(keyOf).filter((key) => !keys.includes(key))).toEqual([]);
  const links = things.map((item) => linkTo({ key: keyOf(item), name: 'Old name' }));
  game.act(addNote, { text: `All\n\n${links.join('\n')}`, at: 0 });

  const files = unzipSync((await zipVault(game, async () => new Uint8Array([0x89, 0x50, 0x4e, 0x47]))).zip);
  const pages = Object.keys(files).filter((path) => path.endsWith('.md'));
  const targets = (path) => targetsIn(strFromU8(files[path]));
  expect(pages.flatMap(targets).filter((path) => !files[path] && !files[`${path}.md`])).toEqual([]);
  expect(targets('Index.md')).toHaveLength(pages.length - 1);
  expect(things.length).toBeGreaterThan(10);
  expect(pages.flatMap(targets)).toContain(`Pictures/${'a'.repeat(16)}.png`);
  expect(new Set(targets(pages.find((path) => path.startsWith('Notes/All Old name')))).size).toBe(
    things.length,
  );
});

test('armor and damage are the totals that the sheets show', () => {
  const { band, id } = adventurer('fighter', ['iron-hide']);
  band.act(buy, { buyer: id, name: 'Scale Mail', price: 0 });
  band.act(addFollower, { name: 'Pim', armor: 1, shield: true, damage: 'd6', tags: ['Warrior'] });
  const [olo, pim] = ['Olo', 'Pim'].map((name) => vaultPagesIn(band).find(({ title }) => title === name));
  expect([olo.properties.armor, pim.properties.armor]).toEqual([3, 2]);
  expect(pim.sections[0].facts).toContainEqual(['Attack', 'd6+1 · close']);
});

test('a page has front matter, its picture, links by present name, and no empty section', () => {
  const note = `# Debts\n- [x] **owes** ${linkTo({ key: 'Tom', name: 'Thomas' })}\n- ${linkTo({ key: 'gone', name: 'Olo' })}\n\none\ntwo`;
  const sections = [
    {
      picture: { hash: 'abc' },
      facts: [
        ['Knack', 'Ale'],
        ['Home', ''],
      ],
    },
    { heading: 'Ties' },
    { heading: 'Notes', note },
  ];
  const files = vault(
    { ...page('Hilda', sections), properties: { role: 'Says: "no"', met: true } },
    page('Tom'),
  );
  expect(files.get('People/Hilda.md')).toBe(
    [
      '---\naliases: ["Hilda"]\nrole: "Says: \\"no\\""\nmet: true\n---',
      '# Hilda',
      '![[Pictures/abc.png]]',
      '- **Knack:** Ale',
      '## Notes',
      '### Debts',
      '- [x] **owes** [[People/Tom|Tom]]\n- Olo',
      'one  \ntwo\n',
    ].join('\n\n'),
  );
});

test('what people typed stays text', () => {
  const typed = `<img src=x> ![[Index]] ![a](https://example.org/a.png) [b](javascript:c) #tag %%d%% Look!${linkTo({ key: 'Tom', name: 'Tom' })}`;
  const sections = [{ heading: typed, text: typed, note: typed, list: [typed], table: [[typed], [typed]] }];
  const text = vault(page('Hilda', sections), page('Tom')).get('People/Hilda.md');
  expect(new Set(targetsIn(text))).toEqual(new Set(['People/Tom']));
  expect(text).not.toMatch(/(?<!\\)(!\[|#tag|%%)/);
  expect(marked.parse(text)).not.toMatch(/<img|href="(?!https:)/);
});

test('file names are safe and differ', () => {
  const pathFor = pathMaker();
  const names = ['../a/b', 'CON', 'nul.txt', '.', 'Tom', 'TOM', 'Tom 2', 'a#^[b]|', 'e\u0301', 'É'];
  expect(names.map((name) => pathFor('P', name).slice(2))).toEqual([
    'a b',
    'CON 1',
    'nul txt',
    'Untitled',
    'Tom',
    'TOM 2',
    'Tom 2 2',
    'a b 2',
    'é',
    'É 2',
  ]);
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (title) => {
      const name = pathFor('P', title).slice(2);
      expect(name).toMatch(/^(?! )[^<>:"/\\|?*#^[\].\p{C}]+(?<! )$/u);
      expect(Buffer.byteLength(`${name}.md`)).toBeLessThanOrEqual(255);
    }),
    { seed: 1 },
  );
});
