import type { Steps } from '../walker';

export const steps: Steps = {
  journal: {
    shareNote: (w) => w.id('note'),
    unshareNote(w) {
      w.play('journal/addNote', { text: 'We owe the miller', at: 0 });
      w.play('journal/shareNote', w.id('note'));
      return w.id('shared-note');
    },
  },
};
