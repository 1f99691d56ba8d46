import { GM } from './frozen';
import { rowsOf } from './opening';

const HILDA = rowsOf(1, GM).records.find(({ kind, name }) => kind === 'character' && name === 'Hilda');
export const OLO = '00002olo';

/** Writes a campaign as format 1 did, with each changed record whole. */
export class OldGame {
  readonly id = 'old';
  records = [];
  entries = [];

  constructor(public device = 'laptop') {
    const party = { kind: 'party', name: 'The party', rations: 0 };
    this.step('Begun', { campaign: { kind: 'campaign', name: 'Old', luck: false }, party }, { fixed: true });
    this.step('Mustered', {
      [OLO]: { ...HILDA, name: 'Olo', party: 'party', player: 'Ann', notes: '', coins: 10 },
    });
  }

  /** Null removes a record. */
  step(text: string, fields: object, more = {}) {
    const changes = Object.entries(fields).map(([id, values]) => {
      const before = this.records.find((record) => record.id === id) ?? null;
      const after = values && { ...before, ...values, id, campaign: this.id };
      return { id, before, after, ...(values?.coins && { counts: { coins: [0, 999] } }) };
    });
    return this.add({ text, changes, ...more });
  }

  undo(line = this.entries.at(-1)) {
    const changes = line.changes.map((change) => ({ ...change, before: change.after, after: change.before }));
    line.undone = true;
    return this.add({ text: line.text, changes, undoes: line.id });
  }

  /** The same campaign, restored on another device. */
  copyTo(device: string) {
    const { records, entries } = structuredClone({ records: this.records, entries: this.entries });
    return Object.assign(new OldGame(device), { records, entries });
  }

  private add(line) {
    for (const { id, after } of line.changes)
      this.records = [...this.records.filter((record) => record.id !== id), ...(after ? [after] : [])];
    const id = (this.entries.length + 1).toString(36).padStart(5, '0') + this.device;
    this.entries.push({ id, campaign: this.id, device: this.device, at: 7, faces: [], ...line });
    return this;
  }
}
