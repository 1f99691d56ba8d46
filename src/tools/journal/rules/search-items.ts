import type { SearchSource } from '../../../engine';
import { Note } from '../records';

export const searchItems: SearchSource = (records) =>
  records.all(Note).map(({ id, text }) => ({
    title: text,
    category: 'Note',
    icon: 'gi:scroll-quill',
    rank: 3,
    to: `/journal?note=${id}`,
  }));
