import { ok } from 'node:assert';
import type { Entry } from '../../src/engine/entry';
import { validationError } from '../../src/engine/records';
import type { LiveRecords } from '../../src/store/live-records';
import { KINDS } from './picker';

/** Fields that may go on naming a removed record, as whatever reads them allows for it. */
const MAY_DANGLE = new Set([
  ...['runner.character', 'travel-roll.who', 'villager-origin.batch', 'share-ledger.key'],
  ...['scout', 'navigator', 'cook', 'forager', 'leader', 'sentry'].map((role) => `trek.${role}`),
  ...['journey.from', 'journey.to', 'home-village.place', 'place.dungeon', 'shrouded-place.dungeon'],
  ...[
    'table-result.table',
    'almanac-page.encounters',
    'shrouded-place.clearTable',
    'shrouded-place.shroudedTable',
  ],
]);

/** A value printed by mistake, or a gap where a name should be. */
const BAD_TEXT = /undefined|NaN|Infinity|\[object |\[native code\]|\bnull\b|^[ ,.:]| {2}| [,.:]/;

/** What holds of a kind beyond its schema. */
const INVARIANTS = {
  character: ({ hp, maxHp, death }) => hp <= maxHp && (death === undefined || hp === 0),
  follower: ({ hp, maxHp }) => hp <= maxHp,
  foe: ({ hp, group }, records) => hp <= records.stored(group).hp,
  'depths-theme': ({ marked, boxes }) => marked <= boxes,
  'tarot-passage': ({ dungeon, from, to }, records) =>
    from !== to && [from, to].every((end) => records.stored(end).dungeon === dungeon),
  'steading-tag': ({ steading, link }) => steading !== link,
};

function checkRecord(record, records: LiveRecords) {
  const kind = KINDS.get(record.kind);
  // A copy, as the record itself is cached as valid.
  const fault = validationError(kind, { ...record });
  ok(!fault, fault);
  const stray = Object.keys(record).find((field) => !(field in kind.schema.entries));
  ok(!stray, `${kind.name}.${stray} is in no schema`);
  if (INVARIANTS[kind.name]?.(record, records) === false)
    throw new Error(`Breaks an invariant: ${JSON.stringify(record)}`);
}

/** `seenIds` gathers ids, so that a field that names a removed record is known without a list of such fields. */
export function checkStep({ text, changes }: Entry, records: LiveRecords, seenIds: Set<string>) {
  ok(text && !BAD_TEXT.test(text), `The journal says “${text}”`);
  const written = changes.flatMap(({ after }) => after ?? []);
  for (const { id, kind } of written) if (id !== kind) seenIds.add(id);
  const removes = written.length < changes.length;
  for (const record of removes ? records.ids().map((id) => records.stored(id)) : written) {
    for (const [field, value] of Object.entries(record)) {
      const name = `${record.kind}.${field}`;
      if (seenIds.has(value) && !records.stored(value) && !MAY_DANGLE.has(name))
        throw new Error(`${name} names a removed record`);
    }
  }
  for (const record of written) checkRecord(record, records);
}
