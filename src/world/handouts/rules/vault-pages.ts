import { recordKey, type VaultSource } from '../../../engine';
import { Handout } from '../records';
import { handoutTitle, recipientsText } from './handouts';

export const vaultPages: VaultSource = (records) =>
  records.all(Handout).map((handout) => ({
    key: recordKey(handout),
    folder: 'Handouts',
    title: handoutTitle(handout),
    sections: [
      { picture: handout.picture, text: handout.text },
      { facts: [['Given to', recipientsText(handout) || undefined]] },
      { heading: 'Secret notes', note: handout.notes },
    ],
  }));
