import { type Row, row, type Table } from '../../../engine';

/** The book's entry and, where its alternatives would not do as they stand, how it reads. */
type Entry = string | [text: string, says: string];
type RowText = Omit<Row, 'min' | 'max'>;

const ID = 'wilds/npc';
const anyOf = (text: string): string => (text.includes('/') ? `<${text.replaceAll('/', '|')}>` : text);

function d12(key: string, title: string, page: number, rows: Row[]): Table {
  return { id: `${ID}/${key}`, title, book: 'wilds', page, dice: '1d12', rows };
}

/** Rows from 1 up. A number before an entry is how many faces it covers. */
function listOf(entries: (number | Entry | RowText)[], phrase: (text: string) => string): Row[] {
  const rows: Row[] = [];
  entries.forEach((entry, index) => {
    if (typeof entry === 'number') return;
    const [before, min] = [entries[index - 1], (rows.at(-1)?.max ?? 0) + 1];
    const max = min + (typeof before === 'number' ? before - 1 : 0);
    if (typeof entry === 'string') rows.push({ min, max, text: entry, says: phrase(entry) });
    else rows.push({ min, max, ...(Array.isArray(entry) ? { text: entry[0], says: entry[1] } : entry) });
  });
  return rows;
}

const person = (text: string): string => `a/an ${anyOf(text)}`;
const seller = (text: string): string => `a dealer in ${anyOf(text)}`;

function jobs(title: string, entries: (number | Entry | RowText)[], phrase = person): Table {
  return d12(title.toLowerCase(), title, 52, listOf(entries, phrase));
}

/** A roll on an occupation's table, as in "Criminal -4". */
function job(key: string, less = 0): RowText {
  const link = { table: `${ID}/${key}`, ...(less > 0 && { dice: `1d12-${less}` }) };
  return { text: less > 0 ? `{job} -${less}` : '{job}', says: '{job}', rolls: { job: link } };
}

function traits(key: string, title: string, entries: Entry[]): Table {
  const contradiction = {
    text: '{again}, despite a contradictory detail of your choice',
    says: '{again}, despite a contradictory detail (you choose)',
    rolls: { again: { table: `${ID}/${key}`, distinct: true } },
  };
  return d12(key, title, 53, listOf([...entries, contradiction], anyOf));
}

function context(span: [number, number], title: string, where: string): Row {
  return row(span, `${title}: {job}`, {
    says: `{name}, {job} from ${where}, who is {trait}`,
    rolls: { job: { table: `${ID}/${title.toLowerCase()}` }, trait: { table: `${ID}/trait` }, name: { table: 'wilds/name' } },
  });
}

const trait = (key: string): RowText => ({ text: '{trait}', rolls: { trait: { table: `${ID}/${key}` } } });
const [adventurer, hunter, beggar] = ['adventurer/explorer', 'hunter/gatherer', 'beggar/urchin'];
const guard: Entry = ['militia/soldier/guard', 'a <militia member|soldier|guard>'];

export const npcTables: Table[] = [
  {
    id: ID,
    title: 'NPC',
    book: 'wilds',
    page: 52,
    dice: '1d12',
    rows: [context([1, 3], 'Wilderness', 'the wilds'), context([4, 9], 'Rural', 'the countryside'), context([10, 12], 'Urban', 'town')],
    details: {
      activity: { table: 'wilds/details/activity', says: 'Activity: {it}' },
      alignment: { table: 'wilds/details/alignment', says: 'They are {it}' },
    },
  },
  jobs('Wilderness', [2, job('criminal', 4), 2, adventurer, 2, hunter, 2, job('commoner'), 2, 'ranger/scout', 'soldier/mercenary', job('official')]),
  jobs('Rural', [beggar, job('criminal', 1), adventurer, hunter, 4, job('commoner'), job('tradesperson'), job('merchant', 1), guard, job('official')]),
  jobs('Urban', [2, beggar, job('criminal'), 4, job('commoner'), job('tradesperson'), job('merchant'), job('specialist'), guard, job('official')]),
  jobs('Occupation', [job('criminal'), 5, job('commoner'), 2, job('tradesperson'), 2, job('merchant'), job('specialist'), job('official')]),
  jobs('Criminal', [2, 'bandit/brigand/thug', 2, 'thief', 2, ['bodyguard/tough', 'a <bodyguard|hired tough>'], 2, 'burglar', ['dealer/fence', 'a <black-market dealer|fence>'], 'racketeer', ['lieutenant', 'a gang’s lieutenant'], ['boss', 'a crime boss']]),
  jobs('Commoner', [['housewife/husband', 'a homemaker'], 2, hunter, 3, 'farmer/herder', 2, 'laborer/servant', 'driver/porter/guide', 'sailor/soldier/guard', ['clergy/monk', 'a <cleric|monk>'], 'apprentice/adventurer']),
  jobs('Tradesperson', 'cobbler/furrier/tailor weaver/basketmaker potter/carpenter mason/baker/chandler cooper/wheelwright tanner/ropemaker smith/tinker stablekeeper/herbalist vintner/jeweler innkeeper/tavernkeeper artist/actor/minstrel armorer/weaponsmith'.split(' ')),
  jobs(
    'Merchant',
    [
      3,
      ['general goods/outfitter', 'a/an <dealer in general goods|outfitter>'],
      'raw materials',
      'grain/livestock',
      'ale/wine/spirits',
      'clothing/jewelry',
      'weapons/armor',
      'spices/tobacco',
      ['labor/slaves', 'a <labor broker|slave trader>'],
      'books/scrolls',
      ['magic supplies/items', 'a dealer in magic <supplies|items>'],
    ],
    seller,
  ),
  jobs('Specialist', 'undertaker sage/scholar/wizard writer/illuminator perfumer architect/engineer locksmith/clockmaker physician/apothecary navigator/guide alchemist/astrologer spy/diplomat cartographer inventor'.split(' ')),
  jobs('Official', [
    ['town crier', 'a crier'],
    'tax collector',
    2,
    ['armiger/gentry', 'a/an <armiger|member of the gentry>'],
    'reeve/sheriff/constable',
    'mayor/magistrate',
    'priest/bishop/abbot',
    'guildmaster',
    'knight/templar',
    'elder/high priest',
    ['noble (baron, etc.)', 'a noble'],
    ['lord/lady/king/queen', 'a <ruling noble|monarch>'],
  ]),
  d12('trait', 'NPC trait', 53, listOf([6, trait('appearance'), 3, trait('personality'), 3, trait('quirk')], anyOf)),
  {
    ...d12('memorable', 'Memorable NPC traits', 53, [
      row(1, '{appearance}; {personality}; {quirk}', {
        rolls: Object.fromEntries(['appearance', 'personality', 'quirk'].map((key) => [key, { table: `${ID}/${key}` }])),
      }),
    ]),
    dice: '1',
  },
  traits('appearance', 'Physical appearance', [
    ['disfigured (missing teeth, eye, etc.)', 'missing <several teeth|an eye|an ear>'],
    ['lasting injury (bad leg, arm, etc.)', 'troubled by a bad <leg|arm|back>'],
    'tattooed/pockmarked/scarred',
    'unkempt/shabby/grubby',
    ['big/thick/brawny', '<big|thickset|brawny>'],
    'small/scrawny/emaciated',
    ['notable hair (wild, long, none, etc.)', '<wild-haired|long-haired|bald>'],
    ['notable nose (big, hooked, etc.)', '<big|hook>-nosed'],
    ['notable eyes (blue, bloodshot, etc.)', '<blue|bleary>-eyed'],
    ['clean/well-dressed/well-groomed', '<spotlessly clean|well-dressed|well-groomed>'],
    'attractive/handsome/stunning',
  ]),
  traits('personality', 'Personality', [
    ['loner/alienated/antisocial', '<a loner|alienated|antisocial>'],
    ['cruel/belligerent/bully', '<cruel|belligerent|a bully>'],
    ...'anxious/fearful/cowardly envious/covetous/greedy aloof/haughty/arrogant awkward/shy/self-loathing orderly/compulsive/controlling confident/impulsive/reckless kind/generous/compassionate easygoing/relaxed/peaceful cheerful/happy/optimistic'.split(' '),
  ]),
  traits('quirk', 'Quirk', [
    'insecure/racist/xenophobic',
    ['addict (sweets, drugs, sex, etc.)', 'addicted to <sweets|drugs|sex>'],
    ['phobia (spiders, fire, darkness, etc.)', 'terrified of <spiders|fire|the dark>'],
    ['allergic/asthmatic/chronically ill', '<plagued by allergies|asthmatic|chronically ill>'],
    ['skeptic/paranoid', '<a skeptic|paranoid>'],
    'superstitious/devout/fanatical',
    ['miser/pack-rat', 'a <miser|pack-rat>'],
    ['spendthrift/wastrel', 'a <spendthrift|wastrel>'],
    ['smart aleck/know-it-all', 'a <smart aleck|know-it-all>'],
    ['artistic/dreamer/delusional', '<artistic|a dreamer|delusional>'],
    'naive/idealistic',
  ]),
];
