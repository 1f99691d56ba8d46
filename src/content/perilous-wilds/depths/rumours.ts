import type { Source } from '../../../engine';

export const RUMOUR_SOURCE: Source = { book: 'wilds', page: 56 };

/** Each question, with the table under `wilds/dungeon/` that can answer it. */
export const RUMOURS = {
  builder: 'Who do people say made it?',
  function: 'What was it for, as the story goes?',
  ruination: 'What is said to have been its downfall?',
  danger: 'What perils do the tales warn of?',
  discovery: 'What might be found inside?',
} as const;
export type Rumour = keyof typeof RUMOURS;
