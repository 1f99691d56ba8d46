import * as v from 'valibot';
import { accessTo } from '../access';
import type { Action } from '../action';
import type { Draft } from '../draft';
import * as field from '../fields';
import { fieldsIn, type Patch, withValues } from '../patches';
import { defineKind, type GameRecord, type RecordOf } from '../records';
import { refuse } from '../refusal';
import { mergeInto } from './merge';
import { everyRecord, repairLinks } from './repair';

const values = v.record(field.name, v.unknown());

/** One of the two devices, and what it had. `from` is a name for it, such as "Ann". */
const side = v.object({ device: field.ref, from: field.name, value: v.optional(v.unknown()) });
export type Side = v.InferOutput<typeof side>;

const FIELDS = ['type', 'record', 'field', 'sides', 'once', 'settled'] as const;

/** Something that two devices did at once, which a person has to judge. Until then the merge's result stands. */
export const Clash = defineKind(
  'clash',
  {
    /**
     * `value`: each side wrote its own `value` to a field. `count`: each moved a count the same way, by its `value`.
     * `twin`: each added what may be the same thing. `removal`: one removed what the other was changing.
     */
    type: v.picklist(['value', 'count', 'twin', 'removal']),
    record: field.ref,
    field: v.optional(field.name),
    sides: v.tuple([side, side]),
    /** For a count: the patch that makes it count once. */
    once: v.optional(v.object({ before: values, after: values })),
    /** For a removal: all that went, with the other side's changes. */
    removed: v.optional(field.list(v.looseObject({ id: field.ref, kind: field.name }), 100_000)),
    /** It is kept once settled, so that the other device does not raise it again. */
    settled: field.flag,
  },
  {
    noun: ['clash', 'clashes'],
    limit: 1_000_000,
    quiet: true,
    players: {
      sees: FIELDS,
      changes: FIELDS,
      adds: true,
      // A player has a say in a clash only if every answer is a change that they could make themselves.
      access(clash, player, records) {
        const record = records.stored(clash.record);
        if (!record || clash.type === 'removal' || accessTo(records, record, player) !== 'change')
          return undefined;
        const { changes = [], adds } = records.kinds().get(record.kind)?.players ?? {};
        const fields = [clash.field ?? [], clash.once ? fieldsIn(clash.once) : []].flat();
        const allowed = fields.every((name) => changes.includes(name)) && (clash.type !== 'twin' || adds);
        return allowed ? 'change' : undefined;
      },
    },
  },
);
export type Clash = RecordOf<typeof Clash>;

/** For a value, the side whose value is to stand. Otherwise `keep` what the merge did, or `change` it. */
export type ClashChoice = 0 | 1 | 'keep' | 'change';

function applyChoice(draft: Draft, clash: Clash, answer: Exclude<ClashChoice, 'keep'>): void {
  if (clash.type === 'removal') {
    const records = (clash.removed ?? [])
      .filter((record) => !draft.stored(record.id))
      .map((record): GameRecord => ({ ...record, campaign: draft.campaign }));
    for (const record of records) draft.replace(record.id, record);
    if (repairLinks(draft, records).length > 0) refuse('What it belonged to is no longer here.');
    return;
  }
  const record = draft.stored(clash.record) ?? refuse('That is no longer here.');
  if (clash.type === 'twin') draft.removeWithBelongings(record);
  else if (clash.once) mergeInto(draft, [{ id: record.id, kind: record.kind, ...clash.once } as Patch]);
  else if (clash.field && answer !== 'change')
    draft.replace(record.id, withValues(record, [clash.field], { [clash.field]: clash.sides[answer].value }));
}

export const settleClash: Action<{ id: string; answer: ClashChoice; text: string }> = (
  draft,
  { id, answer, text },
) => {
  const clash = draft.get(Clash, id);
  if (clash.settled) refuse('That is already settled.');
  draft.update(Clash, id, { settled: true, removed: undefined });
  if (answer !== 'keep') applyChoice(draft, clash, answer);
  // An answer can remove what others name, or leave behind what only the other answer needed.
  repairLinks(draft, everyRecord(draft));
  return { text };
};
