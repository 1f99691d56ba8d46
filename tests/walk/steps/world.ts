import { LINK_TAGS, TAG_NAMES } from '../../../src/content/dungeon-world/steadings/tags';
import { TAG_SETS } from '../../../src/content/perilous-wilds/almanac/tags';
import { OATH_ANSWER } from '../../../src/world/founding/rules/home-village';
import { MAP_TOOLS } from '../../../src/world/map/rules/drawing';
import { PLACE_TYPES } from '../../../src/world/places/records';
import { STEADING_TYPES } from '../../../src/world/steadings/records';
import { SCALE_NAMES } from '../../../src/world/steadings/rules/steadings';
import { previewUpdate } from '../../../src/world/steadings/rules/update/run';
import type { Steps, Walker } from '../walker';

const PLACE_TABLES = [
  'region-name',
  'steading-name',
  'steading',
  'dungeon',
  'place-name',
  'discovery',
  'danger',
];

const place = (w: Walker) => w.id('place');
const steading = (w: Walker) => w.id('steading');
const village = (w: Walker) => w.id('place', { id: w.one('home-village').place });
const map = (w: Walker) => w.maybe(() => village(w)) ?? '';

export const steps: Steps = {
  map: {
    drawOnMap(w) {
      const { id, map = '' } = w.maybe(() => w.one(w.any(['place', 'way']))) ?? {};
      return {
        map,
        id,
        tool: w.any(MAP_TOOLS),
        points: Array.from({ length: w.any([0, 1, 2, 4]) }, () => w.point()),
      };
    },
    removeFromMap: (w) => w.id(w.any(['place', 'place', 'way'])),
  },
  places: {
    addPlace: (w) => ({
      type: w.any(PLACE_TYPES),
      name: w.text(),
      dungeon: w.maybe(() => w.id('tarot-dungeon')),
    }),
    moveParty: place,
    renamePlace: (w) => ({ id: place(w), name: w.text() }),
  },
  founding: {
    rollWorld: (w) => w.tables,
    goToStep: (w) => ({ map: map(w), step: w.int(0, 7) }),
    passTurn: (w) => w.id('guide'),
    closeGuide: (w) => w.one('guide').map,
    addStory: (w) => ({
      place: place(w),
      type: w.any(['home', 'work', 'significant', 'rumor']),
      who: w.text(),
      text: w.text(),
    }),
    removeStory: (w) => w.id('tale'),
    rollPlaceName: (w) => ({ id: place(w), tables: w.tables }),
    buildVillage: (w) => ({ name: w.text(), kingdom: w.yes() }),
    reviseVillage: (w) =>
      w.any([{ feature: w.int(0, 6) }, { problem: w.int(0, 6) }, { answers: w.some([OATH_ANSWER]) }]),
    rerollVillagePart: (w) => w.any(['feature', 'problem', 'name']),
    layOutVillage(w) {
      // Only a new village's map is sure to be blank.
      if (w.all('steading', { place: w.all('home-village')[0]?.place })[0])
        w.play('map/removeFromMap', village(w));
      w.play('founding/buildVillage');
      return village(w);
    },
    addMissingBuildings: (w) => ({ map: village(w), only: w.maybe(() => 'Market') }),
  },
  almanac: {
    writeAlmanacPage: (w) => ({
      place: place(w),
      ...w.any([
        { notes: w.text() },
        { front: w.maybe(() => w.id('front')) },
        { encounters: w.maybe(() => w.id('own-table')) },
      ]),
    }),
    toggleTag: (w) => ({ place: place(w), name: w.any([...Object.values(TAG_SETS).flat(), w.name()]) }),
    addExampleAlmanac: (w) => w.any(['Otthon', 'Chalkwood Downs']),
    addPlaceTag: (w) => ({ place: place(w), name: w.name() }),
    prepareEntry: (w) => ({
      place: place(w),
      sort: w.any(['discovery', 'danger']),
      tables: w.tables,
      text: w.maybe(() => w.name()),
    }),
    toggleUsed: (w) => w.id('prepared'),
    removeEntry: (w) => w.id('prepared'),
    putOnMap: (w) => ({
      id: w.play('fates/rollTable', { tables: w.tables, table: `wilds/${w.any(PLACE_TABLES)}` }).id,
      tables: w.tables,
    }),
    placeDungeon: (w) => w.id(w.any(['depths', 'tarot-dungeon'])),
  },
  steadings: {
    foundSteading: (w) => ({ size: w.any(STEADING_TYPES), name: w.text() }),
    rollSteading: (w) => ({
      tables: w.tables,
      name: w.text(),
      size: w.maybe(() => w.any(STEADING_TYPES)),
      feature: w.maybe(() => w.int(0, 12)),
      place: w.maybe(() => w.id('place', { type: 'steading' })),
    }),
    rollLinkedSteading: (w) => ({
      tag: w.id('steading-tag', ({ name, link }) => LINK_TAGS.includes(name) && !link),
      tables: w.tables,
    }),
    answerQuestion: (w) => ({
      id: w.id('steading', ({ questions }) => questions?.length),
      index: 0,
      yes: w.yes(),
    }),
    shiftScale: (w) => ({ steading: steading(w), scale: w.any(SCALE_NAMES), by: w.any([-1, 1]) }),
    addTag: (w) => ({
      steading: steading(w),
      name: w.any(w.any([TAG_NAMES, LINK_TAGS])),
      ...w.any([{ link: steading(w) }, { argument: w.text() }]),
    }),
    removeTag: (w) => w.id('steading-tag'),
    buyRations: (w) => ({
      steading: steading(w),
      buyer: w.living().id,
      bundles: w.int(1, 9),
      price: w.any([0, 0, 3]),
    }),
    updateWorld(w) {
      const events = w.some([...previewUpdate(w.records, {}).events.keys()], 0.2);
      const answers = Object.fromEntries(events.map((key) => [key, 'yes']));
      for (const { key, options } of previewUpdate(w.records, answers).findings.flatMap(
        ({ questions }) => questions,
      ))
        answers[key] = options.length > 0 ? w.any(options)[0] : String(w.int(1, 9));
      return answers;
    },
  },
};
