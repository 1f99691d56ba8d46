import { type LinkMaker, recordKey } from '../../../engine';
import { Person } from '../records';
import { addPerson } from './people';

export const linkMaker: LinkMaker = {
  label: 'New person',
  icon: 'gi:cowled',
  make(draft, name) {
    const { id, text } = addPerson(draft, { name });
    return { text, key: recordKey(draft.get(Person, id)) };
  },
};
