import { deepStrictEqual } from 'node:assert';
import type { Page } from '@playwright/test';
import type { Entry } from '../../src/engine/entry';
import { MemoryStore } from '../../src/engine/memory-store';
import { checkSchema, checkStep } from '../walk/invariants';
import { checkPlayRules, snapshotOf } from '../walk/play-rules';

/** The rules of play excuse some actions by name. The journal has no names, so these go by a step's words. */
const ACTIONS: [RegExp, string][] = [
  [/ healed .*\d+ HP|came back from the Black Gates|^Changed /, 'party/changeHp'],
  [/ lives, with 1 HP$/, 'party/revive'],
  [/ went from .* to | looted .*: /, 'party/giveCoins'],
  [/^Rolled .* in place of /, 'muster/rerollVillager'],
  [/: (Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma) \d+$/, 'party/setScore'],
  [/ gained /, 'party/addItem'],
];

function actionOf({ text, undoes, redoes, merged, covers, changes }: Entry) {
  if (undoes || redoes || merged || covers) return 'merge/step';
  if (changes.some(({ kind }) => /^(trek|travel-roll|kuyama)/.test(kind))) return 'wilds/revise';
  if (changes.every(({ kind }) => kind === 'follower')) return 'followers/changeFollower';
  return ACTIONS.find(([words]) => words.test(text))?.[1] ?? 'screen/tap';
}

/** The entries after the first `from` and the records that they wrote, or with `whole` every record. */
function readCampaign(page: Page, campaign: string, from: number, whole: boolean) {
  return page.evaluate(
    async ({ campaign, from, whole }) => {
      const result = (request: IDBRequest) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = (await result(indexedDB.open('rushlight'))) as IDBDatabase;
      const reading = db.transaction(['journal', 'records']);
      db.close();
      const store = reading.objectStore('records');
      const range = (...start: number[]) => IDBKeyRange.bound([campaign, ...start], [campaign, []]);
      const rows = await result(reading.objectStore('journal').getAll(range(from)));
      const entries = rows.flatMap(({ json }) => JSON.parse(json));
      const patches = entries.flatMap(({ merged = [], changes }) => [...merged, ...changes]);
      const records = await (whole
        ? result(store.getAll(range()))
        : Promise.all(patches.map(({ id }) => result(store.get([campaign, id])))));
      // As text, which crosses to the test far quicker.
      return JSON.stringify({ entries, records: records.filter(Boolean) });
    },
    { campaign, from, whole },
  );
}

/** One campaign in a device's database, followed entry by entry and held to the rules of the walks. */
export class StoredPlay extends MemoryStore {
  private readonly seenIds = new Set<string>();

  constructor(
    private readonly page: Page,
    private readonly campaign: string,
  ) {
    super(undefined, campaign);
  }

  ids() {
    return [...this.records.keys()];
  }

  /** Takes in what has been written since it last looked, and returns the rules that this broke. */
  async catchUp(whole = false) {
    const read = await readCampaign(this.page, this.campaign, this.journal.length, whole);
    const { entries, records } = JSON.parse(read);
    const broken: string[] = [];
    const check = (what: string, rule: () => void) => {
      try {
        rule();
      } catch (error) {
        broken.push(`${what}: ${error.message}`);
      }
    };
    for (const entry of entries) {
      const before = snapshotOf(this);
      this.apply([...(entry.merged ?? []), ...entry.changes]);
      this.journal.push(entry);
      // What comes over the link has no text if it changes nothing that a person sees.
      const text = entry.text || (entry.topic === 'link' && 'Linked');
      check(`“${text}”`, () => checkStep({ ...entry, text }, this, this.seenIds));
      check(`“${text}”`, () => checkPlayRules(actionOf(entry), {}, before, snapshotOf(this)));
    }
    for (const record of records)
      check('The database', () => {
        checkSchema(record);
        deepStrictEqual(record, this.stored(record.id), `A ${record.kind} is not as the journal left it`);
      });
    if (whole) check('The database', () => deepStrictEqual(records.length, this.records.size));
    return broken;
  }
}
