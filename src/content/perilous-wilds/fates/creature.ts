import { d12, type Entry, evenEntries, subTable, suggestedDetails, type WildsTable } from './entries';

const person = {
  activity: { table: 'wilds/details/activity', says: 'They are {it}' },
  alignment: { table: 'wilds/details/alignment', says: 'They are {it}' },
  disposition: { table: 'wilds/details/disposition', says: 'They are {it}' },
  number: { table: 'wilds/details/number-appearing', says: 'They come {it}' },
  npc: { table: 'wilds/npc', says: 'Who they are: {it}' },
};

// Only the Creature table adds an article, so that the others' phrases can be combined.
const earthbound = d12('creature/beast/earthbound', 'Earthbound', 49, evenEntries('termite/tick/louse, snail/slug/worm, ant/centipede/scorpion, snake/lizard, vole/rat/weasel, boar/pig, dog/fox/wolf, cat/lion/panther, deer/horse/camel, ox/rhino, bear/ape/gorilla, mammoth/dinosaur'));
const airborne = d12('creature/beast/airborne', 'Airborne', 49, evenEntries('mosquito/firefly, locust/dragonfly/moth, bee/wasp, chicken/duck/goose, songbird/parrot, gull/waterbird, heron/crane/stork, crow/raven, hawk/falcon, eagle/owl, condor, pteranodon'));
const waterGoing = d12('creature/beast/water-going', 'Water-Going', 49, [
  [1, 'insect', 'water insect'],
  [2, 'jelly/anemone', '<jellyfish|anemone>'],
  [3, 'clam/oyster/snail', '<clam|oyster|water snail>'],
  [4, 'eel/snake', '<eel|water snake>'],
  [5, 'frog/toad'],
  [6, 'fish'],
  [7, 'crab/lobster'],
  [8, 'turtle'],
  [9, 'alligator/crocodile'],
  [10, 'dolphin/shark'],
  [11, 'squid/octopus'],
  [12, 'whale'],
]);
// Distinct, so that no beast is crossed with itself.
const habitat = (max: number, { id, title }: WildsTable): Entry => [max, title, '{kind}', { rolls: { kind: { table: id, distinct: true } } }];
const beast = d12('creature/beast', 'Beast', 49, [habitat(7, earthbound), habitat(10, airborne), habitat(12, waterGoing)]);
const common = d12('creature/humanoid/common', 'Common', 49, [
  [3, 'halfling (Small)'],
  [5, 'goblin/kobold (Small)'],
  [7, 'dwarf/gnome (Small)'],
  [9, 'orc/hobgoblin/gnoll'],
  [11, 'half-elf/half-orc, etc.', '<half-elf|half-orc>'],
  [12, 'elf'],
]);
const uncommon = d12('creature/humanoid/uncommon', 'Uncommon', 49, [
  [1, 'fey (Tiny)', 'tiny fey'],
  [3, 'catfolk/dogfolk', '<cat|dog>-person'],
  [6, 'lizardfolk/merfolk', '<lizard-person|merperson>'],
  [7, 'birdfolk', 'bird-person'],
  [10, 'ogre/troll (Large)'],
  [12, 'cyclops/giant (Large)'],
]);
const hybrid = d12('creature/humanoid/hybrid', 'Hybrid', 49, [
  [2, 'centaur'],
  [5, 'werewolf/werebear'],
  [6, 'werecreature (human + {beast})', 'were-{beast}'],
  [10, 'human + {beast}', 'human-{beast} hybrid'],
  [12, 'human + {beast} + {beast2}', 'hybrid of human, {beast} and {beast2}'],
]);
const humanoid = d12('creature/humanoid', 'Humanoid', 49, [subTable(7, common), subTable(10, uncommon), subTable(12, hybrid)]);
const unusual = d12('creature/monster/unusual', 'Unusual', 49, [
  [3, 'plant/fungus', 'monstrous <plant|fungus>'],
  [5, 'Undead Human', 'undead human'],
  [6, 'Undead {humanoid}', 'undead {humanoid}'],
  [8, '{beast} + {beast2}', '{beast}-{beast2} hybrid'],
  [10, '{beast} + {ability}', '{beast} that can {ability}'],
  [12, '{beast} + {feature}', '{beast} with {feature}'],
]);
const rare = d12('creature/monster/rare', 'Rare', 49, [
  [3, 'slime/ooze (Amorphous)'],
  [6, 'creation (Construct)', 'construct'],
  [9, '{beast} + {oddity}', '{oddity} {beast}'],
  [12, '{entity}'],
]);
const legendary = d12('creature/monster/legendary', 'Legendary', 49, [
  [3, 'dragon/colossus (Huge)', '<huge dragon|colossus>'],
  [6, '{unusual} + Huge', 'huge {unusual}'],
  [9, '{rare} + Huge', 'huge {rare}'],
  [10, '{beast} + dragon', 'dragon crossed with a/an {beast}'],
  [11, '{unusual} + dragon', 'dragon crossed with a/an {unusual}'],
  [12, '{rare} + dragon', 'dragon crossed with a/an {rare}'],
]);
const monster = d12('creature/monster', 'Monster', 49, [subTable(7, unusual), subTable(10, rare), subTable(12, legendary)], suggestedDetails('ability', 'adjective', 'age', 'aspect', 'condition', 'feature', 'tag'));
const creature = d12('creature', 'Creature', 49, [
  [4, 'Beast', 'a/an {beast}', { details: suggestedDetails('activity', 'disposition', 'number', 'size') }],
  [6, 'Human', 'a human', { details: person }],
  [8, 'Humanoid', 'a/an {humanoid}', { details: person }],
  [12, 'Monster', 'a/an {monster}', { details: suggestedDetails('activity', 'alignment', 'disposition', 'number', 'size') }],
]);

export const creatureTables: WildsTable[] = [creature, monster, legendary, rare, unusual, humanoid, hybrid, uncommon, common, beast, waterGoing, airborne, earthbound];
