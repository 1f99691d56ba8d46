import type { Finder } from '../../../engine/findable';
import { Note } from '../records';

export const findable: Finder = (records) =>
  records.all(Note).map(({ id, text }) => ({
    title: text,
    sort: 'Note',
    icon: 'gi:scroll-quill',
    rank: 3,
    to: `/journal?note=${id}`,
  }));
