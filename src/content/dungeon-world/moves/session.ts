/** What End of Session asks. The last is for villagers alone. */
export const END_OF_SESSION_QUESTIONS = {
  learned: 'Did we make a big discovery about the world?',
  overcame: 'Did we beat a foe worth naming?',
  looted: 'Did we take a treasure to remember?',
  witnessed: 'Did we see one of us die horribly?',
} as const;
