import { d12, subTable, suggestedDetails, type WildsTable } from './entries';

const utility = d12(
  'item/utility',
  'Utility Item',
  43,
  [
    [1, 'key/lockpick'],
    [2, 'potion/food', '<a potion|some food>'],
    [3, 'clothing/cloak', '<some clothing|a cloak>'],
    [4, 'decanter/vessel/cup'],
    [5, 'cage/box/coffer'],
    [6, 'instrument/tool'],
    [7, 'book/scroll'],
    [8, 'weapon/staff/wand'],
    [9, 'armor/shield/helm', 'a <suit of armor|shield|helm>'],
    [10, 'mirror/hourglass'],
    [11, 'pet/mount'],
    [12, 'device/construct'],
  ],
  {},
  'a/an %',
);
const art = d12(
  'item/art',
  'Art Item',
  43,
  [
    [1, 'trinket/charm'],
    [2, 'painting/pottery', 'a <painting|piece of pottery>'],
    [3, 'ring/gloves', 'a <ring|pair of gloves>'],
    [4, 'carpet/tapestry'],
    [5, 'statuette/idol'],
    [6, 'flag/banner'],
    [7, 'bracelet/armband'],
    [8, 'necklace/amulet'],
    [9, 'belt/harness'],
    [10, 'hat/mask'],
    [11, 'orb/sigil/rod'],
    [12, 'crown/scepter'],
  ],
  {},
  'a/an %',
);
const item = d12('item', 'Item', 43, [subTable(8, utility), subTable(12, art)], suggestedDetails('ability', 'magic'));

export const itemTables: WildsTable[] = [item, art, utility];
