import type { SearchSource } from '../../../engine';
import { DeviceOwner } from '../../campaign/records';
import { notesIn } from './notes';

export const searchItems: SearchSource = (records) =>
  notesIn(records).map(({ id, text }) => ({
    title: text,
    category: 'Note',
    icon: 'gi:scroll-quill',
    rank: 3,
    gm: !records.one(DeviceOwner).player,
    to: `/journal?note=${id}`,
  }));
