import { CULTURE_IDS } from '../../../src/content/perilous-wilds/fates/cultures';
import type { Steps, Walker } from '../walker';

/** By kind, what screens let a person change with no rule behind it. */
const edits = (w: Walker) => ({
  character: [
    { hold: w.int(1, 3) },
    { coins: w.int(0, 300) },
    { xp: w.int(0, 20) },
    { ongoing: w.int(-2, 2) },
    { player: w.any(['Ann', 'Bo']) },
    { notes: `SECRET${w.text()}` },
    { sharedNotes: w.text() },
  ],
  party: [{ rations: w.int(0, 60) }, { provisions: w.int(0, 3) }],
  follower: [{ description: 'SECRET' }],
  mouth: [{ mount: true, lamed: w.yes() }, { load: w.int(0, 20) }],
  condition: [{ note: `SECRET${w.text()}` }, { days: w.int(1, 3) }],
  'kuyama-trail': ['push', 'handled', 'foraged', 'dry', 'charted', 'provision'].map((key) => ({
    [key]: w.yes(),
  })),
  trek: [{ barren: w.yes() }, { hunting: w.yes() }, { headway: w.any([0, 0.5, 1]) }],
  runner: [{ speed: w.int(0, 20) }, { rate: w.int(0, 4) }, { distance: w.int(0, 9) }],
  place: [{ name: w.text() }, { hidden: w.yes() }, { terrain: w.text() }],
  way: [{ hidden: w.yes() }],
  steading: [{ type: w.any(['village', 'keep', 'city']) }],
  depths: [{ areaLimit: w.int(1, 9) }],
  'tarot-room': [{ notes: w.text() }, { seen: w.yes() }, { overlay: undefined }],
  'tarot-find': [{ looted: w.yes() }],
});

const singles = (w: Walker) => ({
  campaign: [{ boons: w.yes() }, { banes: w.yes() }],
  culture: [{ culture: w.any(CULTURE_IDS) }],
  'funnel-checklist': [{ notes: w.name() }],
  'muster-plan': [{ each: w.int(1, 4) }, { only: 0 }],
  world: [{ hexes: w.yes() }],
});

export const steps: Steps = {
  engine: {
    setSeed: (w) => w.text(),
    edit(w) {
      const [kind, patches] = w.any(Object.entries(edits(w)));
      return [w.kind(kind), w.id(kind), w.any(patches)];
    },
    editSingleton(w) {
      const [kind, patches] = w.any(Object.entries(singles(w)));
      return [w.kind(kind), w.any(patches)];
    },
  },
};
