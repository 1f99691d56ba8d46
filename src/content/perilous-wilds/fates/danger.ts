import { d12, responsibleCreature, subTable, suggestedDetails, type WildsTable } from './entries';

const undead = d12(
  'danger/entity/undead',
  'Undead',
  48,
  [
    [4, 'haunt/wisp'],
    [8, 'ghost/spectre'],
    [9, 'banshee'],
    [11, 'wraith/wight'],
    [12, 'spirit lord/master', '<spirit lord|master of spirits>'],
  ],
  suggestedDetails('ability', 'activity', 'alignment', 'disposition'),
);
const planar = d12(
  'danger/entity/planar',
  'Planar',
  48,
  [
    [3, 'imp (Small)'],
    [6, 'lesser elemental'],
    [9, 'lesser demon/horror', 'lesser <demon|horror>'],
    [10, 'greater elemental'],
    [11, 'greater demon/horror', 'greater <demon|horror>'],
    [12, 'devil/elemental lord'],
  ],
  suggestedDetails('ability', 'activity', 'alignment', 'disposition', 'element', 'feature', 'tag'),
);
const divine = d12(
  'danger/entity/divine',
  'Divine',
  48,
  [
    [5, 'agent', 'divine agent'],
    [9, 'champion', 'divine champion'],
    [11, 'army (Horde)', 'divine army'],
    [12, 'avatar', 'avatar of a god'],
  ],
  suggestedDetails('ability', 'activity', 'alignment', 'aspect', 'disposition', 'element', 'feature', 'tag'),
);
const entity = d12('danger/entity', 'Unnatural Entity', 48, [subTable(8, undead), subTable(11, planar), subTable(12, divine)]);
const unnatural = d12(
  'danger/hazard/unnatural',
  'Unnatural',
  48,
  [
    [3, 'taint/blight/curse', 'a <taint|blight|curse> on this place'],
    [8, 'arcane trap/effect', 'an arcane <trap|effect>'],
    [11, 'planar trap/effect', 'a planar <trap|effect>'],
    [12, 'divine', 'a hazard sent by a god'],
  ],
  suggestedDetails('aspect', 'visibility'),
);
const natural = d12('danger/hazard/natural', 'Natural', 48, [
  [2, 'blinding mist/fog', 'a blinding <mist|fog>'],
  [4, 'bog/mire/quicksand', '<a sucking bog|a deep mire|quicksand>'],
  [7, 'pitfall/sinkhole/chasm', 'a <pitfall|sinkhole|chasm>'],
  [9, 'poison/disease', 'a source of <poison|disease>'],
  [11, 'flood/fire/tornado', 'a <flood|wildfire|tornado>'],
  [12, '{oddity}', 'a/an {oddity} hazard'],
]);
const trap = d12(
  'danger/hazard/trap',
  'Trap',
  48,
  [
    [2, 'alarm', 'a trap that sounds an alarm'],
    [5, 'ensnaring/paralyzing', 'a trap that <ensnares|paralyzes>'],
    [8, 'injurious (pit, etc.)', 'a trap that wounds, such as a pit'],
    [9, 'gas/fire/poison', 'a <gas|fire|poison> trap'],
    [12, 'ambush', 'an ambush'],
  ],
  { ...suggestedDetails('aspect', 'visibility'), ...responsibleCreature('It was set by {it}') },
);
const hazard = d12('danger/hazard', 'Hazard', 48, [subTable(2, unnatural), subTable(10, natural), subTable(12, trap)]);
const danger = d12('danger', 'Danger', 48, [subTable(1, entity, 'a/an {kind}'), subTable(6, hazard), [12, 'Creature', '{creature}']]);

export const dangerTables: WildsTable[] = [danger, hazard, trap, natural, unnatural, entity, divine, planar, undead];
