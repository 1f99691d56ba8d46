import { BLANK_REALM } from '../../../content/rushlight/realms/blank';
import { type Action, type Fields, majorCard, NAME_LIMIT, type Outcome, refuse } from '../../../engine';
import { Dungeon } from '../records';
import { OwnEntry, OwnPairing, OwnRealm } from '../records/realms';
import { assignCommandWords } from './command-words';
import { findRealm } from './realms';

type AddedRealm = Outcome & { realm: string };
export type EntryPatch = Partial<Omit<Fields<OwnEntry>, 'realm' | 'part' | 'at'>>;
export type PairingPatch = Partial<Omit<Fields<OwnPairing>, 'realm' | 'at'>>;

export const startRealm: Action<undefined, AddedRealm> = (draft) => {
  const name = `${BLANK_REALM.name} ${draft.all(OwnRealm).length + 1}`;
  return { text: `Started ${name}`, realm: draft.add(OwnRealm, { name, about: '' }).id };
};

export const copyRealm: Action<string, AddedRealm> = (draft, id) => {
  const source = findRealm(draft, id) ?? refuse('That realm is no longer here.');
  const name = `Copy of ${source.name}`.slice(0, NAME_LIMIT);
  const realm = draft.add(OwnRealm, { name, about: source.about, names: source.names }).id;
  for (const part of ['rooms', 'events'] as const) {
    for (const [at, entry] of source[part].entries()) draft.add(OwnEntry, { ...entry, realm, part, at });
  }
  for (const [at, { between, ...pairing }] of source.pairings.entries())
    draft.add(OwnPairing, { ...pairing, realm, at });
  return { text: `Copied ${source.name}`, realm };
};

export const editEntry: Action<Pick<OwnEntry, 'realm' | 'part' | 'at'> & { patch: EntryPatch }> = (
  draft,
  { realm, part, at, patch },
) => {
  const { name } = draft.get(OwnRealm, realm);
  const old = draft
    .where(OwnEntry, 'realm', realm)
    .findLast((entry) => entry.part === part && entry.at === at);
  if (old) draft.update(OwnEntry, old.id, patch);
  else draft.add(OwnEntry, { realm, part, at, name: '', text: '', ...patch });
  return { text: `Changed ${part === 'rooms' ? 'room' : 'event'} ${majorCard(at + 1).numeral} of ${name}` };
};

export const editPairing: Action<{ realm: string; at: number; patch: PairingPatch }> = (
  draft,
  { realm, at, patch },
  chance,
) => {
  const { name } = draft.get(OwnRealm, realm);
  const { between, ...blank } = BLANK_REALM.pairings[at] ?? refuse('A realm has ten passages.');
  if (patch.obstacle && !between.includes(patch.obstacle.side))
    refuse('An obstacle must be at one end of its passage.');
  const old = draft.where(OwnPairing, 'realm', realm).findLast((pairing) => pairing.at === at);
  if (old) draft.update(OwnPairing, old.id, patch);
  else draft.add(OwnPairing, { ...blank, realm, at, name: '', text: '', ...patch });
  for (const dungeon of draft.where(Dungeon, 'realm', realm)) assignCommandWords(draft, dungeon.id, chance);
  return { text: `Changed passage ${at + 1} of ${name}` };
};

export const deleteRealm: Action<string> = (draft, id) => {
  const { name } = draft.get(OwnRealm, id);
  const users = draft.where(Dungeon, 'realm', id).map((dungeon) => dungeon.name);
  const more = users.length > 3 ? ` and ${users.length - 3} more` : '';
  if (users.length > 0)
    refuse(`${name} cannot be deleted: it is the realm of ${users.slice(0, 3).join(', ')}${more}.`);
  draft.remove(OwnRealm, id);
  return { text: `Deleted ${name}` };
};
