import { allMoves } from '../../../content/moves';
import { allRulesText } from '../../../content/rules-text';
import { entryKey, moveKey, searchKey } from '../../../engine';

const glossaries = allRulesText.filter(({ part }) => part === 'glossary');

/** The key of a glossary entry, from the first of these lists that has the name. */
function entryIn(titles: readonly (string | undefined)[], name: string): string | undefined {
  for (const title of titles) {
    const list = glossaries.find((one) => one.title === title);
    const found = Object.keys(list?.entries ?? {}).find((entry) => searchKey(entry) === searchKey(name));
    if (list && found) return entryKey(list, found);
  }
  return undefined;
}

/**
 * The glossary's terms that are linked in prose, by list. An everyday word is a term only in the
 * phrases given: "+1 forward" is, and "step forward" is not.
 */
const PROSE_TERMS: Record<string, Record<string, RegExp>> = {
  'Moves and rolls': {
    Forward: /(?<=\d(?: armor| damage)? )forward/,
    Ongoing: /(?<=\d(?: armor| damage)? )ongoing/,
    Hold: /[Hh]old(?= \d)|(?<=(?:\d|[Ss]pend|[Ss]pend your) )hold/,
    Preparation: /(?<=\d )preparation/,
    Leverage: /leverage/,
    Load: /(?<=\w )Load/,
  },
  'Harm and healing': { Armor: /(?<=\d )armor/, Stun: /[Ss]tun(?= damage)/ },
  Debilities: {
    Debility: /[Dd]ebilit(?:y|ies)/,
    Weak: /(?<=\w )Weak/,
    Shaky: /(?<=\w )Shaky/,
    Sick: /(?<=\w )Sick/,
    Stunned: /(?<=\w )Stunned/,
    Confused: /(?<=\w )Confused/,
    Scarred: /(?<=\w )Scarred/,
  },
  Magic: {
    Cantrip: /[Cc]antrips?/,
    Rote: /[Rr]otes?/,
    'Ongoing spell': /[Oo]ngoing spells?|(?<=is |· )[Oo]ngoing/,
  },
  'Character change': { XP: /XP/, Bond: /(?<=\w )Bonds?/, Alignment: /[Aa]lignment/ },
  Followers: { Loyalty: /Loyalty/, Quality: /(?<=[\w+] ?)Quality/, Cost: /(?<=\w )Cost/ },
  Funnels: { Luck: /Luck/, 'Boon token': /[Bb]oon tokens?/, 'Bane token': /[Bb]ane tokens?/ },
  'Gear tags': { Ammo: /ammo/, Clumsy: /clumsy(?= tag)/ },
  'Weapon tags': {
    Forceful: /forceful/,
    Messy: /messy/,
    Piercing: /(?<=\d )piercing/,
    'Ignores armor': /[Ii]gnor(?:es?|ing) armor/,
  },
  Steadings: { Prosperity: /Prosperity/, Population: /Population/, Defenses: /Defenses/ },
  'Races and chases': { DP: /DP/ },
  Gloom: { Gloom: /Gloom/ },
  'Tarot dungeons': { Meatgrinder: /Meatgrinder/ },
};

/** The groups whose moves other texts name. Where two share a name, the earlier is the one in use. */
const NAMED_GROUPS = ['Basic moves', 'Travel moves', 'Follower moves', 'Special moves', 'Luck moves'];
const namedMoves = NAMED_GROUPS.flatMap((name) => allMoves.filter(({ group }) => group === name));

/** Moves come first, so that "Test Your Luck" wins over "Luck". */
export const proseTerms: readonly { pattern: string; rule: string | undefined }[] = [
  ...namedMoves.map((move) => ({
    // One capitalised word names a move only in mid-sentence.
    pattern: move.name.includes(' ') ? move.name : `(?<=[a-z,] )${move.name}`,
    rule: moveKey(move),
  })),
  ...Object.entries(PROSE_TERMS).flatMap(([title, terms]) =>
    Object.entries(terms).map(([name, { source }]) => ({ pattern: source, rule: entryIn([title], name) })),
  ),
];
const ANY_TERM = new RegExp(`\\b(?:${proseTerms.map(({ pattern }) => `(${pattern})`).join('|')})\\b`, 'g');

/** Splits a passage at the first use of each game term. */
export function termsInProse(text: string): { text: string; rule?: string }[] {
  const parts: { text: string; rule?: string }[] = [];
  let from = 0;
  for (const { index, 0: words, ...groups } of text.matchAll(ANY_TERM)) {
    const rule = proseTerms.find((_, at) => groups[at + 1] !== undefined)?.rule;
    if (parts.some((part) => part.rule === rule)) continue;
    parts.push({ text: text.slice(from, index) }, { text: words, rule });
    from = index + words.length;
  }
  return [...parts, { text: text.slice(from) }];
}

const TAG_LISTS = ['Weapon tags', 'Gear tags', 'Monster tags', 'Moves and rolls', 'Debilities', 'Followers'];

/** The rule for a tag, or for the name of a modifier or a move. Its number or subject is passed over: "2 piercing", "Ruin-wise". */
export function ruleOfTag(tag: string, glossary?: string): string | undefined {
  const entry = entryIn([glossary, ...TAG_LISTS], tag.replace(/\d+|\(.*\)|.*-(?=wise$)/g, ''));
  const move = entry
    ? undefined
    : (namedMoves.find(({ name }) => name === tag) ?? allMoves.find(({ name }) => name === tag));
  return move ? moveKey(move) : entry;
}
