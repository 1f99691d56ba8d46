import { ownerIds } from './owners';
import { fieldsIn, type Patch, pick, type Values } from './patches';
import type { Access, GameRecord, Kind, Records } from './records';

/** The one place that decides what a player may see and change. Whatever a kind does not declare is secret. */
export function accessTo(records: Records, record: GameRecord, player: string): Access | undefined {
  const kind = records.kinds().get(record.kind);
  if (!kind?.players) return undefined;
  const owner = records.stored(ownerIds(kind, record)[0] ?? '');
  const { access, changes } = kind.players;
  const given = access ? access(record, player, records) : owner && accessTo(records, owner, player);
  return given && (changes ? given : 'see');
}

/** The fields that a player who has access may see. */
export function visibleValues(kind: Kind, record: object): Values {
  return pick(record, kind.players?.sees ?? []);
}

/** What is left of a patch once all that no player may do to its kind is taken out. */
export function changeablePart(kind: Kind | undefined, patch: Patch): Patch | undefined {
  if (!kind?.players) return undefined;
  const { id, before, after } = patch;
  if (!before || !after) {
    if (!kind.players.adds) return undefined;
    const [was, is] = [before && visibleValues(kind, before), after && visibleValues(kind, after)];
    return { id, kind: kind.name, before: was, after: is && { ...kind.players.blanks, ...is } };
  }
  const fields = fieldsIn(patch).filter((field) => kind.players?.changes?.includes(field));
  if (fields.length === 0) return undefined;
  return { id, kind: kind.name, before: pick(before, fields), after: pick(after, fields) };
}
