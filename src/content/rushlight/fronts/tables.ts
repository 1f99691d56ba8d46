import { evenRows, type Table } from '../../../engine';

export const STAKES_QUESTION: Table = {
  id: 'house/front/stakes',
  title: 'Stakes question',
  book: 'house',
  page: 'Fronts',
  dice: '1d8',
  rows: evenRows([
    'Who will be the first to change sides?',
    'Which steading will bear the worst of it?',
    'Who will profit if the doom comes?',
    'What will the party give up to stop it?',
    'Who knew all along, and kept silent?',
    'Will anyone believe the warning in time?',
    'Who will take the blame?',
    'What will be left of it once it is beaten?',
  ]),
};

export const tables: readonly Table[] = [STAKES_QUESTION];
