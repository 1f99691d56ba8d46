import { linkFor } from '../../../src/sync/exchange/rules/link-device';
import { sharedContentOf } from '../../../src/sync/exchange/rules/shared-content';
import type { Steps, Walker } from '../walker';

function parcelToAccept(w: Walker) {
  const from = w.any(w.peers);
  // A parcel may be an old one, which has crossed with others on its way.
  if (!w.inbox.has(from) || w.yes(0.7)) w.inbox.set(from, from.parcelFor(w));
  const input = w.toAccept(w.inbox.get(from));
  if (w.yes(0.3)) from.inbox.set(w, w.parcelFor(from));
  return input;
}

export const steps: Steps = {
  merge: {
    settleClash(w) {
      const { id, type } = w.one('clash', { settled: false });
      return { id, answer: w.any(type === 'value' ? [0, 1] : ['keep', 'change']), text: 'Settled' };
    },
  },
  exchange: {
    linkPlayer: (w) => w.need(w.isPlayer ? undefined : 'Ann'),
    prepareHandIn: (w) => w.need(w.isPlayer ? null : undefined),
    makeLink: (w) =>
      w.need(w.isPlayer || linkFor(w.records, 'Cai', undefined) ? undefined : { player: 'Cai' }),
    accept: parcelToAccept,
    acceptLive: parcelToAccept,
    acceptSharedContent(w) {
      // Renamed here, it is no longer the thing that the gift holds.
      const { kind, id, name } = w.one(w.any(['tarot-dungeon', 'depths', 'tarot-realm', 'own-table']));
      const gift = JSON.parse(JSON.stringify(sharedContentOf(w.records, id)));
      w.play('engine/edit', [w.kind(kind), id, { [name === undefined ? 'title' : 'name']: w.name() }]);
      return gift;
    },
  },
};
