import type { Steps, Walker } from '../walker';

const journalOf = (w: Walker) => w.store.tail.peek();

function line(w: Walker) {
  w.play('sessions/addRecapLine', { session: w.id('session'), text: 'It rained' });
  return w.id('recap-line');
}

export const steps: Steps = {
  sessions: {
    prepareSession: () => undefined,
    startSession: () => 0,
    finishSession: (w) => ({ move: () => ({ text: 'End of Session' }), journal: journalOf(w) }),
    removeSession: (w) => w.id('session'),
    updateRecap: (w) => ({ id: w.id('session'), journal: journalOf(w) }),
    addRecapLine: (w) => ({ session: w.id('session'), text: 'We owe the miller', shown: true }),
    rewordRecapLine: (w) => ({ id: line(w), text: 'It poured' }),
    showRecapLine: (w) => ({ id: line(w), shown: true }),
    dropRecapLine: line,
    restoreRecapLines: (w) => w.id('session'),
    shareRecap: (w) => ({ id: w.id('session'), shared: true }),
  },
};
