import type { Steps, Walker } from '../walker';

const picture = (w: Walker) => ({ hash: w.any(['a', 'b']).repeat(64), width: w.int(1, 2048), height: 600 });

export const steps: Steps = {
  handouts: {
    addHandout: (w) => ({ title: w.name(), text: w.text(), picture: picture(w) }),
    changeHandout: (w) => ({ id: w.id('handout'), notes: w.text(), picture: w.maybe(() => picture(w)) }),
    giveHandout: (w) => ({ id: w.id('handout'), everyone: w.yes(), players: w.any([[], ['Ann']]) }),
    removeHandout: (w) => w.id('handout'),
  },
  map: {
    setMapPicture: (w) => ({ map: w.maybe(() => w.id('place')) ?? '', picture: w.maybe(() => picture(w)) }),
  },
};
