import { MusterPlan } from '../../src/characters/muster/records';
import { muster } from '../../src/characters/muster/rules/muster';
import { Character } from '../../src/characters/party/records';
import { changeHp } from '../../src/characters/party/rules/health';
import { createParty } from '../../src/characters/party/rules/roster';
import { deal } from '../../src/dungeons/rooms/rules/tarot/deal';
import { type Action, edit, editSingleton, type Outcome } from '../../src/engine/action';
import { Campaign } from '../../src/engine/campaign';
import type { CampaignData } from '../../src/engine/campaign-data';
import { seededChance } from '../../src/engine/chance';
import { type Entry, emptyHead, headAfter } from '../../src/engine/entry';
import { nextEntryId, playStep } from '../../src/engine/step';
import { backupText } from '../../src/store/backup-file';
import { newDeviceId, randomText } from '../../src/store/ids';
import { LiveRecords } from '../../src/store/live-records';
import { rollPool } from '../../src/tools/dice/rules/tray';
import { rollTable, toggleKept } from '../../src/tools/fates/rules/results';
import { addNote } from '../../src/tools/journal/rules/notes';
import { builtInTables } from '../../src/tools/tables/rules/registry';
import { callOff } from '../../src/travel/chase/rules/finish';
import { BLANK_SETUP, startChase } from '../../src/travel/chase/rules/setup';
import { takeTurn } from '../../src/travel/chase/rules/turn';

const RECORDS_A_YEAR = 1000;
const ENTRIES_A_YEAR = 15_000;
const NOTE = 'The miller swears that the well has moved again, and wants it found before the harvest fair.';
const NO_CAMPAIGN = { id: 'bench', records: [], entries: [] };
const runner = (name: string, side: 'quarry' | 'pursuer') => ({ name, side, speed: 10 });
const ENTRANTS = [runner('Olo', 'quarry'), runner('Hilda', 'quarry'), runner('Wolves', 'pursuer')];

/** The campaign as a device holds it in memory. Its later entries are a new device's. */
export function opened({ id, records: held, entries }: CampaignData) {
  const records = new LiveRecords();
  records.reset(held);
  return { records, head: entries.reduce(headAfter, emptyHead(id, newDeviceId())) };
}

/**
 * A campaign after so many more years of play, made by the app's own actions. However many there are, it ends with
 * the same things in play: 16 villagers, one with HP to spare, and a chase about to start.
 */
export function playYears(years: number, from: CampaignData = NO_CAMPAIGN, seed = 'years'): CampaignData {
  const chance = seededChance(seed);
  const entries: Entry[] = [];
  let { records, head } = opened(from);
  let recordCount = 0;
  const act = <Input, Result extends Outcome>(action: Action<Input, Result>, input?: Input) => {
    // Ids and times are as irregular as in play, so that they compress no better.
    const id = nextEntryId(head, randomText(7));
    const at = Date.UTC(2020, 0) + Math.floor((entries.length + Math.random()) * 2_100_000);
    const { step, outcome } = playStep(action, input, chance, { records, head, id, at });
    head = step.head;
    entries.push(step.entry);
    records.show(step.written);
    for (const { before, after } of step.entry.changes) recordCount += Number(!before) - Number(!after);
    return outcome;
  };

  let hero = '';
  let chase = '';
  const startParty = (target = 999) => {
    act(createParty, `Party ${entries.length}`);
    [hero] = act(muster, { players: ['Ann', 'Bea', 'Cal', 'Dov'], each: 4 }).villagers;
    act(edit(Character, hero, { maxHp: 99, hp: 99 }, 'Toughened'));
    if (chase) act(callOff, chase);
    ({ chase } = act(startChase, { ...BLANK_SETUP, stages: [{ target }], entrants: ENTRANTS }));
  };
  const additions = [
    () => act(deal, { rooms: 21 }),
    () => act(addNote, { text: NOTE, at: 0 }),
    () => act(toggleKept, act(rollTable, { tables: builtInTables, table: 'wilds/discovery' }).id),
    () => act(deal, { rooms: 9 }),
    startParty,
  ];
  const steps = [
    () => act(rollPool, '2d6+1'),
    () => act(changeHp, { id: hero, by: records.get(Character, hero).hp < 99 ? 1 : -1 }),
    () => act(rollPool, 'd8'),
    () => act(takeTurn, { chase }),
  ];

  act(editSingleton(Campaign, { name: 'Bench' }, 'The campaign begins'));
  act(editSingleton(MusterPlan, { players: 4, each: 4 }, 'Four players'));
  if (years > 0) startParty();
  for (let [made, played] = [0, 0]; entries.length < years * ENTRIES_A_YEAR; ) {
    if (recordCount * ENTRIES_A_YEAR < entries.length * RECORDS_A_YEAR)
      additions[made++ % additions.length]();
    else steps[played++ % steps.length]();
  }
  startParty(12);
  const all = records.ids().map((id) => records.stored(id));
  return { id: from.id, records: all, entries: [...from.entries, ...entries] };
}

export function backupOfYears(years: number) {
  const campaign = playYears(years);
  console.log(`${years} years: ${campaign.records.length} records, ${campaign.entries.length} entries`);
  return backupText({ at: 0, campaigns: [campaign] });
}
