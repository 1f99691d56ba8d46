import { deepStrictEqual, ok } from 'node:assert';
import { Draft } from '../../src/engine/draft';
import { type Entry, LIVE_TOPIC } from '../../src/engine/entry';
import { repairLinks } from '../../src/engine/merge/repair';
import { definedKinds, validationError } from '../../src/engine/records';
import type { LiveRecords } from '../../src/store/live-records';

/** Fields that may go on naming a removed record, as whatever reads them allows for it. */
const MAY_DANGLE = new Set([
  ...['runner.character', 'travel-roll.who', 'villager-origin.batch', 'clash.record', 'tarot-dungeon.realm'],
  ...['scout', 'navigator', 'cook', 'forager', 'leader', 'sentry'].map((role) => `trek.${role}`),
  // A sort key, which began as an id.
  'portent.order',
  ...['person.home', 'person.follower', 'person.foe', 'recap-line.about', 'class-choice.item'],
  ...['journey.from', 'journey.to', 'home-village.place', 'place.dungeon', 'shrouded-place.dungeon'],
  ...[
    'table-result.table',
    'table-result.mapped',
    'tale.person',
    'almanac-page.encounters',
    'shrouded-place.clearTable',
    'shrouded-place.shroudedTable',
  ],
]);

/** A value printed by mistake, or a gap where a name should be. */
const BAD_TEXT = /undefined|NaN|Infinity|\[object |\[native code\]|\bnull\b|^[ ,.:]| {2}| [,.:]/;

/** Schema errors that no typed input can cause, so they show a bug in the action. */
export const SCHEMA_ERROR =
  /is missing\.$|must be (text|a number|yes or no)\.$|has a value that it cannot take|damaged/;

/** No other record of its kind agrees with it in these fields. */
const onlyOne =
  (field, ...more) =>
  (record, records) =>
    records
      .uncheckedWhere(record.kind, field, record[field])
      .filter((other) => more.every((name) => other[name] === record[name])).length === 1;

/** What holds of a kind beyond its schema. It is written out here, and not taken from the kinds' repairs. */
const INVARIANTS = {
  character: ({ hp, maxHp, death, level, buried, luc = 18, luckSpent }) =>
    hp <= maxHp && luckSpent <= luc && (death === undefined ? !buried && hp + level > 0 : hp === 0),
  boons: onlyOne('player'),
  career: onlyOne('character'),
  orders: onlyOne('who'),
  'compendium-move': (learned, records) =>
    learned.move === 'wilds/know-the-land' || onlyOne('character', 'move')(learned, records),
  trek: onlyOne('journey'),
  'kuyama-trail': onlyOne('journey'),
  'gloom-visit': onlyOne('party'),
  steading: onlyOne('place'),
  'almanac-page': onlyOne('place'),
  guide: onlyOne('map'),
  'tarot-grinder': onlyOne('dungeon'),
  'table-drawn': onlyOne('table'),
  journey: (journey, records) => journey.over || onlyOne('party', 'over')(journey, records),
  funnel: (funnel, records) => !funnel.playing || onlyOne('playing')(funnel, records),
  chase: ({ stage, stages }) => stage < stages.length,
  'own-table': ({ pages }, records) => pages.every((id) => records.stored(id)),
  'own-table-page': ({ id }, records) =>
    records.unchecked('own-table').some(({ pages }) => pages.includes(id)) ||
    records.unchecked('clash').some(({ settled, sides }) => !settled && JSON.stringify(sides).includes(id)),
  follower: ({ hp, maxHp }) => hp <= maxHp,
  foe: ({ hp, group }, records) => hp <= records.stored(group).hp,
  'depths-theme': ({ marked, boxes }) => marked <= boxes,
  'tarot-passage': ({ dungeon, from, to }, records) =>
    from !== to && [from, to].every((end) => records.stored(end).dungeon === dungeon),
  'steading-tag': ({ steading, link }) => steading !== link,
};

export function checkSchema(record) {
  const kind = definedKinds.get(record.kind);
  // A copy, as the record itself is cached as valid.
  const fault = validationError(kind, { ...record });
  ok(!fault, fault);
  const stray = Object.keys(record).find((field) => !(field in kind.schema.entries));
  ok(!stray, `${kind.name}.${stray} is in no schema`);
}

/** `seenIds` gathers ids, so that a field that names a removed record is known without a list of such fields. */
export function checkStep(entry: Entry, records: LiveRecords, seenIds: Set<string>) {
  const { text, changes, merged = [] } = entry;
  // A step from the link that brings no news has no text, and the journal leaves it out.
  ok((text || entry.topic === LIVE_TOPIC) && !BAD_TEXT.test(text), `The journal says “${text}”`);
  const ids = new Set([...merged, ...changes].map(({ id }) => id));
  const written = [...ids].flatMap((id) => records.stored(id) ?? []);
  for (const { id, kind } of written) if (id !== kind) seenIds.add(id);
  const merges = merged.length > 0 || entry.undoes || entry.redoes;
  const concerned =
    merges || written.length < ids.size ? records.ids().map((id) => records.stored(id)) : written;
  for (const record of concerned) {
    for (const [field, value] of Object.entries(record)) {
      const name = `${record.kind}.${field}`;
      if (seenIds.has(value) && !records.stored(value) && !MAY_DANGLE.has(name))
        throw new Error(`${name} names a removed record`);
    }
    if (INVARIANTS[record.kind]?.(record, records) === false)
      throw new Error(`Breaks an invariant: ${JSON.stringify(record)}`);
  }
  for (const record of written) checkSchema(record);

  const trial = new Draft(records, { campaign: written[0]?.campaign ?? '', id: '9' });
  repairLinks(trial, written);
  deepStrictEqual(trial.differences(), [], `A repair would change what “${text}” left`);
}
