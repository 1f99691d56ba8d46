import {
  Boons,
  Character,
  CharacterClass,
  FurtherMove,
  Item,
  LearnedMove,
  PortraitDrawing,
} from '../../../characters';
import type { GameRecord, Kind, Records } from '../../../engine';

export type Loose = GameRecord & Record<string, unknown>;

/** A kind that travels. */
export interface SyncedKind {
  kind: Kind<Loose>;
  /** Position 0 stands for the record's being there at all. */
  fields: string[];
  /** The field that names its character. */
  parent?: string;
  /** For a record that both devices may make, and of which there is only one: what stands for its id. */
  key?: (record: Loose) => string;
}

function sort(kind: Kind, fields: string, parent?: string, key?: SyncedKind['key']): SyncedKind {
  return { kind: kind as Kind<Loose>, fields: ['', ...fields.split(' ')], parent, key };
}

/** Only what is listed here leaves the device. Parcels go by position, so a change needs a new format. */
export const SYNCED_KINDS: SyncedKind[] = [
  sort(
    Character,
    'name occupation icon race gender str dex con int wis cha luc luckSpent weak shaky sick stunned confused scarred cursed level calling xp armor forward ongoing hold death buried replacement maxHp hp load damage coins rationsADay daysHungry looks personality bond notes',
  ),
  sort(Item, 'owner name plural quantity tags weight weighedEach unit uses', 'owner'),
  sort(CharacterClass, 'character playbook alignment creed', 'character'),
  sort(FurtherMove, 'character name text', 'character'),
  sort(LearnedMove, 'character move note confirmed', 'character'),
  sort(Boons, 'tokens staked', undefined, () => 'boons'),
  sort(PortraitDrawing, 'character strokes', 'character', ({ character }) => `${character}-portrait`),
];

export const syncedKindAt = (index: number): SyncedKind => SYNCED_KINDS[index] as SyncedKind;
export const isPortrait = (index: number): boolean => syncedKindAt(index).kind.name === PortraitDrawing.name;

/** A record's travelling values. JSON has no undefined, so a missing one is null. */
export function valuesOf({ fields }: SyncedKind, record: Loose): unknown[] {
  return fields.map((name) => (name ? (record[name] ?? null) : true));
}

export function fieldsOf({ fields }: SyncedKind, values: readonly unknown[]): Record<string, unknown> {
  return Object.fromEntries(fields.map((name, at) => [name, values[at] ?? undefined]).slice(1));
}

/** The character on whom a record hangs. */
export function parentOf({ parent }: SyncedKind, values: readonly unknown[]): string | undefined {
  return parent && (values[1] as string | undefined);
}

/** A player's records by key. With no player named, everyone's: all on a player's device is theirs. */
export function holdingsOf(records: Records, player: string): Map<string, [sort: number, record: Loose]> {
  const held = new Map<string, [number, Loose]>();
  for (const [index, { kind, parent, key }] of SYNCED_KINDS.entries()) {
    for (const record of records.all(kind)) {
      const theirs = parent
        ? held.get(record[parent] as string)?.[0] === 0
        : !player || record.player === player;
      if (theirs) held.set(key?.(record) ?? record.id, [index, record]);
    }
  }
  return held;
}
