import { Dependant, Follower } from '../../src/characters/party/records';

const WORDS = { cost: '', attack: '', damage: '', description: '', instinct: '' };
const LISTS = { tags: [], attackTags: [], moves: [], qualities: [], steps: [] };
const NUMBERS = { quality: 2, loyalty: 0, hp: 1, maxHp: 6, armor: 0, load: 2 };

/** Adds Pim, with Quality +2 and 1 of 6 HP, who eats a ration a day. Returns the follower's id. */
export function addFollower(game, party: string, more = {}): string {
  return game.act((draft) => {
    const mouth = draft.add(Dependant, { party, name: 'Pim', rationsADay: 1 }).id;
    const fields = { ...WORDS, ...LISTS, ...NUMBERS, paid: false, shield: false };
    return { text: '', id: draft.add(Follower, { ...fields, party, mouth, name: 'Pim', ...more }).id };
  }, undefined).id;
}
