import { d12, responsibleCreature, subTable, suggestedDetails, type WildsTable } from './entries';

const arcane = d12(
  'discovery/unnatural/arcane',
  'Arcane',
  44,
  [
    [2, 'residue', 'a residue of magic'],
    [5, 'blight', 'an arcane blight'],
    [7, 'alteration/mutation', 'a magical <alteration|mutation>'],
    [10, 'enchantment', 'an enchantment on this place'],
    [12, 'source/repository', 'a <source|repository> of magic'],
  ],
  suggestedDetails('alignment', 'magic'),
);
const planar = d12(
  'discovery/unnatural/planar',
  'Planar',
  44,
  [
    [4, 'distortion/warp', 'a planar <distortion|warp>'],
    [8, 'portal/gate', 'a <portal|gate> to another plane'],
    [10, 'rift/tear', 'a <rift|tear> between the planes'],
    [12, 'outpost', 'an outpost of another plane'],
  ],
  suggestedDetails('alignment', 'element'),
);
const divine = d12(
  'discovery/unnatural/divine',
  'Divine',
  44,
  [
    [3, 'mark/sign', 'the <mark|sign> of a god'],
    [6, 'cursed place', 'a place cursed by a god'],
    [9, 'hallowed place', 'a hallowed place'],
    [11, 'watched place', 'a place watched by a god'],
    [12, 'presence', 'a divine presence'],
  ],
  suggestedDetails('alignment', 'aspect'),
);
const unnatural = d12('discovery/unnatural', 'Unnatural Feature', 44, [subTable(9, arcane), subTable(11, planar), subTable(12, divine)]);
const lair = d12(
  'discovery/natural/lair',
  'Lair',
  44,
  [
    [3, 'burrow', 'a creature’s burrow'],
    [7, 'cave/tunnels', 'a lair in <a cave|a warren of tunnels>'],
    [9, 'nest/aerie', 'a creature’s <nest|aerie>'],
    [10, 'hive', 'a hive'],
    [12, 'ruins', 'a lair in {ruin}'],
  ],
  { ...suggestedDetails('visibility'), ...responsibleCreature('It is home to {it}') },
);
const obstacle = d12(
  'discovery/natural/obstacle',
  'Obstacle',
  44,
  [
    [5, 'difficult ground (specific to terrain)', 'a stretch of difficult ground'],
    [8, 'cliff/crevasse/chasm'],
    [10, 'ravine/gorge'],
    [12, '{oddity}', 'a/an {oddity} obstacle'],
  ],
  {},
  'a % across the way',
);
const terrain = d12(
  'discovery/natural/terrain-change',
  'Terrain Change',
  44,
  [
    [4, 'limited area of another terrain: {terrain}', 'an unexpected stretch of {terrain}'],
    [6, 'crevice/hole/pit/cave', 'a <crevice|hole|pit|cave> in the ground'],
    [8, 'altitude change', 'a change in altitude'],
    [10, 'canyon/valley'],
    [12, 'rise/peak in distance', 'a <rise|peak> in the distance'],
  ],
  {},
  'a/an %',
);
const water = d12(
  'discovery/natural/water',
  'Water Feature',
  44,
  [
    [1, 'spring/hotspring', 'a <spring|hot spring>'],
    [2, 'waterfall/geyser'],
    [6, 'creek/stream/brook'],
    [8, 'pond/lake'],
    [10, 'river'],
    [12, 'sea/ocean', 'the shore of <a sea|an ocean>'],
  ],
  {},
  'a/an %',
);
const landmark = d12('discovery/natural/landmark', 'Landmark', 44, [
  [3, 'water-based (waterfall, geyser, etc.)', 'a landmark of water, such as a <waterfall|geyser>'],
  [6, 'plant-based (ancient tree, giant flowers, etc.)', 'a living landmark, such as <an ancient tree|giant flowers>'],
  [10, 'earth-based (peak, formation, crater, etc.)', 'a landmark of earth, such as a <peak|rock formation|crater>'],
  [12, '{oddity}', 'a/an {oddity} landmark'],
]);
const resource = d12(
  'discovery/natural/resource',
  'Resource',
  44,
  [
    [4, 'game/fruit/vegetable', 'a source of <game|fruit|wild vegetables>'],
    [6, 'herb/spice/dye source', 'a source of <herbs|spice|dye>'],
    [9, 'timber/stone', 'a source of <timber|stone>'],
    [11, 'ore (copper, iron, etc.)', 'a vein of <copper|iron> ore'],
    [12, 'precious metal/gems', 'a deposit of <precious metal|gems>'],
  ],
  suggestedDetails('size', 'visibility'),
);
const natural = d12('discovery/natural', 'Natural Feature', 44, [subTable(2, lair), subTable(4, obstacle), subTable(7, terrain), subTable(9, water), subTable(11, landmark), subTable(12, resource)]);
const tracks = d12(
  'discovery/evidence/tracks',
  'Tracks/Spoor',
  44,
  [
    [3, 'faint/unclear', 'a/an <faint|unclear> trail'],
    [6, 'definite/clear', 'a <definite|clear> trail'],
    [8, 'multiple', 'a trail of many tracks'],
    [10, 'signs of violence', 'a trail with signs of violence'],
    [12, 'trail of blood/other', 'a trail of <blood|something spilled>'],
  ],
  { ...suggestedDetails('age'), ...responsibleCreature('It was left by {it}') },
);
const remains = d12(
  'discovery/evidence/remains',
  'Remains/Debris',
  44,
  [
    [4, 'bones', 'a scatter of bones'],
    [7, 'corpse/carcass'],
    [9, 'site of violence', 'a scene of violence'],
    [10, 'junk/refuse', 'a heap of <junk|refuse>'],
    [11, 'lost supplies/cargo', 'a load of lost <supplies|cargo>'],
    [12, 'tools/weapons/armor', 'a pile of abandoned <tools|weapons|armor>'],
  ],
  suggestedDetails('age', 'visibility'),
  'a/an %',
);
const stash = d12(
  'discovery/evidence/stash',
  'Stash/Cache',
  44,
  [
    [3, 'trinkets/coins'],
    [5, 'tools/weapons/armor'],
    [7, 'map', 'a hidden map'],
    [9, 'food/supplies'],
    [12, 'treasure', 'a cache of treasure. {treasure}'],
  ],
  {},
  'a cache of %',
);
const evidence = d12('discovery/evidence', 'Evidence', 44, [subTable(6, tracks), subTable(10, remains), subTable(12, stash)]);
const discovery = d12('discovery', 'Discovery', 44, [subTable(1, unnatural), subTable(4, natural), subTable(6, evidence), [8, 'Creature', '{creature}, no threat as yet'], subTable(12, { id: 'wilds/discovery/structure', title: 'Structure' })]);

export const discoveryTables: WildsTable[] = [discovery, evidence, stash, remains, tracks, natural, resource, landmark, water, terrain, obstacle, lair, unnatural, divine, planar, arcane];
