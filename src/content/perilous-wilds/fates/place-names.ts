import { capitalised, evenRows, type Link, type Row, row, type Table } from '../../../engine';

// Where the book leaves "(the)" optional, these read well only without it, or either way. The rest take it.
const WITHOUT_ARTICLE = 'Bone Death Desolation Despair Doom Fate Fear Fury Gold Heaven Hell Honor Hope Life Peril Regret Silver Sorrow Victory Blood'.split(' ');
const OPTIONAL_ARTICLE = 'Ash Darkness Fire Horror Light Mist Rain Refuge Shadow Smoke Thunder Crystal Muck Mud Souls Stone Water'.split(' ');

function withArticle(noun: Row): Row {
  if (noun.rolls || WITHOUT_ARTICLE.includes(noun.text)) return noun;
  return { ...noun, says: `${OPTIONAL_ARTICLE.includes(noun.text) ? '<the |>' : 'the '}${noun.text}` };
}

type Template = [span: number | [number, number], text: string];

function nameTables(what: 'Region' | 'Place', page: number, templates: Template[], words: Record<string, string>, nouns: string): Table[] {
  const id = `wilds/${what.toLowerCase()}-name`;
  const list = (key: string, title: string, rows: Row[]): Table => ({ id: `${id}/${key}`, title: `${what} name: ${title}`, book: 'wilds', page, dice: '1d100', rows });
  const nounRows = [row([1, 2], '{name}', { rolls: { name: { table: 'wilds/name' } } }), ...evenRows(`- ${nouns}`.split(' '), 2).slice(1)];
  const rows = templates.map(([span, text]) => {
    const says = text.replace(/\(the\) /i, '');
    const rolls: Record<string, Link> = {};
    for (const [, key = ''] of text.matchAll(/\{(\w+)\}/g)) rolls[key] = { table: `${id}/${key === 'noun' && says !== text ? 'the-noun' : key}`, title: capitalised(key) };
    return row(span, text, { says, rolls });
  });
  return [{ id, title: `${what} name`, book: 'wilds', page, dice: '1d12', rows }, ...Object.entries(words).map(([key, all]) => list(key, key, evenRows(all.split(' '), 2))), list('noun', 'noun', nounRows), list('the-noun', '(the) noun', nounRows.map(withArticle))];
}

export const placeNameTables: Table[] = [
  ...nameTables(
    'Region',
    16,
    [
      [[1, 4], '{adjective} {terrain}'],
      [[5, 6], '{terrain} of (the) {noun}'],
      [[7, 8], 'The {terrain} {adjective}'],
      [[9, 10], '{noun} {terrain}'],
      [11, '{noun}’s {adjective} {terrain}'],
      [12, '{adjective} {terrain} of (the) {noun}'],
    ],
    {
      terrain:
        'Bay Bluffs Bog Cliffs Desert Downs Dunes Expanse Fells Fen Flats Foothills Forest Groves Heath Heights Hills Hollows Jungle Lake Lowland March Marsh Meadows Moor Morass Mounds Mountains Peaks Plains Prairie Quagmire Range Reach Sands Savanna Scarps Sea Slough Sound Steppe Swamp Sweep Teeth Thicket Upland Wall Waste Wasteland Woods',
      adjective:
        'Ageless Ashen Black Blessed Blighted Blue Broken Burning Cold Cursed Dark Dead Deadly Deep Desolate Diamond Dim Dismal Dun Eerie Endless Fallen Far Fell Flaming Forgotten Forsaken Frozen Glittering Golden Green Grim Holy Impassable Jagged Light Long Misty Perilous Purple Red Savage Shadowy Shattered Shifting Shining Silver White Wicked Yellow',
    },
    'Ash Bone Darkness Dead Death Desolation Despair Devil Doom Dragon Fate Fear Fire Fury Ghost Giant God Gold Heaven Hell Honor Hope Horror King Life Light Lord Mist Peril Queen Rain Refuge Regret Savior Shadow Silver Skull Sky Smoke Snake Sorrow Storm Sun Thorn Thunder Traitor Troll Victory Witch',
  ),
  ...nameTables(
    'Place',
    17,
    [
      [[1, 2], 'The {place}'],
      [[3, 4], 'The {adjective} {place}'],
      [[5, 6], 'The {place} of (the) {noun}'],
      [[7, 8], '(The) {noun}’s {place}'],
      [[9, 10], '{place} of the {adjective} {noun}'],
      [[11, 12], 'The {adjective} {noun}'],
    ],
    {
      place: 'Barrier Beach Bowl Camp Cave Circle City Cliff Crater Crossing Crypt Den Ditch Falls Fence Field Fort Gate Grove Hill Hole Hut Keep Lake Marsh Meadow Mountain Pit Post Ridge Ring Rise Road Rock Ruin Shrine Spire Spring Stone Tangle Temple Throne Tomb Tower Town Tree Vale Valley Village Wall',
      adjective:
        'Ancient Ashen Black Bloody Blue Bright Broken Burning Clouded Copper Cracked Dark Dead Doomed Endless Fallen Far Fearsome Floating Forbidden Frozen Ghostly Gloomy Golden Grim Hidden High Iron Jagged Lonely Lost Low Near Petrified Red Screaming Sharp Shattered Shifting Shining Shivering Shrouded Silver Stalwart Stony Sunken Thorny Thundering White Withered',
    },
    'Arm Ash Blood Child Cinder Corpse Crystal Dagger Death Demon Devil Doom Eye Fear Finger Fire Foot Ghost Giant Goblin God Gold Hand Head Heart Hero Hope King Knave Knight Muck Mud Priest Queen Sailor Silver Skull Smoke Souls Spear Spirit Stone Sword Thief Troll Warrior Water Witch Wizard',
  ),
];
