import { zipVault } from '../../src/app/vault/zip';
import { Area, Depths } from '../../src/dungeons/depths/records';
import { chartOf } from '../../src/dungeons/depths/rules/chart';
import { rollDungeon } from '../../src/dungeons/depths/rules/dungeon';
import { seeWhatTheyFind } from '../../src/dungeons/depths/rules/explore';
import { Dungeon } from '../../src/dungeons/rooms/records';
import { gmChart } from '../../src/dungeons/rooms/rules/chart';
import { deal } from '../../src/dungeons/rooms/rules/tarot/deal';
import { SPREADS } from '../../src/dungeons/rooms/rules/tarot/layouts';
import { Draft, playStep, seededChance } from '../../src/engine';
import { backupText, readBackup } from '../../src/store/backup-file';
import { FORMAT } from '../../src/store/format';
import { LiveRecords } from '../../src/store/live-records';
import { accept, compareCopies, journalToAccept, parcelFromCampaign } from '../../src/sync';
import { readTables } from '../../src/tools/tables/rules/read/recognise';
import { builtInTables as tables } from '../../src/tools/tables/rules/registry';
import { opened, playYears } from './long-campaign';

/** Is given 1 or 10, and sets up work of so many times the usual size. The work returns the size of its result. */
export type Job = (times: number) => Promise<() => number | Promise<number>>;

/** `BENCH_YEARS` makes the campaigns shorter, to check that the measures run. */
const YEAR = (Number(process.env.BENCH_YEARS) || 10) / 10;
const played = [];
const campaignOf = (times: number) => (played[times] ??= playYears(YEAR * times));
const newDraft = () => new Draft(new LiveRecords(), { campaign: 'bench', id: '00001bench' });

const lines = (rows: number, line: (n: number) => string) =>
  Array.from({ length: rows }, (_, at) => line(at + 1)).join('\n');
const FORMATS: Record<string, (rows: number) => string> = {
  'a numbered list': (rows) => lines(rows, (n) => `${n}. A pedlar with ${n} pots`),
  Markdown: (rows) =>
    `| d${rows} | Who |\n|---|---|\n${lines(rows, (n) => `| ${n} | A pedlar with ${n} pots |`)}`,
  CSV: (rows) => `Roll,Who\n${lines(rows, (n) => `${n},"A pedlar, with ${n} pots"`)}`,
  Foundry: (rows) =>
    `{"name":"Road","formula":"1d${rows}","results":[${lines(rows, (n) => `{"range":[${n},${n}],"text":"<p>Pedlar ${n}</p>"}`).replaceAll('\n', ',')}]}`,
  Roll20: (rows) => lines(rows, (n) => `!import-table-item --Road --Pedlar ${n} --1 --`),
};

const importing =
  (write: (rows: number) => string): Job =>
  async (times) => {
    const text = write(1000 * times);
    return () => readTables(text)[0].table.rows.length;
  };

const backingUp: Job = async (times) => {
  const campaigns = [campaignOf(times)];
  return async () => (await backupText({ at: 0, campaigns })).length;
};

const restoring: Job = async (times) => {
  const text = await backupText({ at: 0, campaigns: [campaignOf(times)] });
  return async () => (await readBackup(text)).campaigns[0].entries.length;
};

/** Two devices have each played on, for a tenth as long as the campaign that they share. */
const merging: Job = async (times) => {
  const shared = campaignOf(times);
  const [ours, theirs] = ['ours', 'theirs'].map((seed) => playYears((YEAR * times) / 10, shared, seed));
  const { records, head } = opened(ours);
  return () => {
    if (!compareCopies(ours, theirs).mergeable) return 0;
    const parcel = parcelFromCampaign(theirs, head.has, FORMAT);
    const recent = ours.entries.slice(ours.entries.findLastIndex(journalToAccept(records, parcel, head)) + 1);
    const place = { records, head, id: '9zzzzzzz', at: 0 };
    return playStep(accept, { parcel, head, recent }, seededChance(''), place).step.entry.received.length;
  };
};

const exporting: Job = async (times) => {
  const { records } = opened(campaignOf(times));
  return async () => (await zipVault(records, async () => undefined)).zip.length;
};

const dealing =
  (spread: (typeof SPREADS)[number][0]): Job =>
  async (times) =>
  () => {
    const [records, draft] = [new LiveRecords(), newDraft()];
    const { dungeon } = deal(draft, { rooms: 6 * times, spread }, seededChance('deal'));
    records.show(draft.finish().written);
    return gmChart(records, records.get(Dungeon, dungeon)).chambers.length;
  };

/** An explored dungeon grows by an area a tap, so the work is to place its last area and chart them all. */
const exploring: Job = async (times) => {
  const [records, chance, before] = [new LiveRecords(), seededChance('explore'), newDraft()];
  rollDungeon(before, { tables }, chance);
  const [{ id }] = before.all(Depths);
  while (before.all(Area).length < 40 * times - 1) seeWhatTheyFind(before, { id, tables }, chance);
  records.show(before.finish().written);
  return () => {
    const draft = new Draft(records, { campaign: 'bench', id: '00002bench' });
    seeWhatTheyFind(draft, { id, tables }, seededChance('last'));
    return chartOf(draft, draft.get(Depths, id), true).length;
  };
};

export const JOBS: Record<string, Job> = {
  ...Object.fromEntries(
    Object.entries(FORMATS).map(([name, write]) => [`import of ${name}`, importing(write)]),
  ),
  'writing a backup': backingUp,
  'reading a backup': restoring,
  merge: merging,
  'export of the vault': exporting,
  ...Object.fromEntries(SPREADS.map(([spread]) => [`layout of a ${spread}`, dealing(spread)])),
  'layout of an explored dungeon': exploring,
};
