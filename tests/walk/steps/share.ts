import { FORMAT } from '../../../src/store/format';
import { previewOf } from '../../../src/sync/exchange/rules/accept';
import { readParcel } from '../../../src/sync/exchange/rules/parcel';
import { sharedContentOf } from '../../../src/sync/exchange/rules/shared-content';
import type { Steps, Walker } from '../walker';

const sending = (w: Walker) => ({ format: FORMAT, portraits: w.yes() });

export const steps: Steps = {
  exchange: {
    handOver: (w) => ({ ...sending(w), player: 'Ann', maps: w.yes() }),
    handIn: (w) => w.need(w.isPlayer ? sending(w) : undefined),
    accept(w) {
      // A parcel may be an old one, which has crossed with others on its way.
      const send = w.isPlayer ? 'exchange/handOver' : 'exchange/handIn';
      const sent = w.maybe(() => w.other.outcomes.get(send)) ?? w.other.play(send);
      const parcel = readParcel(sent.parcel, FORMAT);
      const choices = {};
      for (let open = true; open; ) {
        const clashes = previewOf(w.records, parcel, choices).clashes.filter(({ key }) => !choices[key]);
        for (const { key } of clashes) choices[key] = w.any(['mine', 'theirs']);
        open = clashes.length > 0;
      }
      return { parcel, choices };
    },
    acceptSharedContent(w) {
      // Renamed here, it is no longer the thing that the gift holds.
      const { kind, id, name } = w.one(w.any(['tarot-dungeon', 'depths', 'tarot-realm', 'own-table']));
      const gift = JSON.parse(JSON.stringify(sharedContentOf(w.records, id)));
      w.play('engine/edit', [w.kind(kind), id, { [name === undefined ? 'title' : 'name']: w.name() }]);
      return gift;
    },
  },
};
