import { expect, test } from 'vitest';
import { DUNGEON_MOVES, GM_MOVES } from '../../src/content/dungeon-world/advice/gm-moves';
import { allMoves } from '../../src/content/moves';
import { allRulesText } from '../../src/content/rules-text';
import { allTables } from '../../src/tools/tables/rules/registry';

const glossary = allRulesText.filter(({ part }) => part === 'glossary');

function expectTerms(text: string, terms: string) {
  expect(terms.split('|').filter((term) => !text.toLowerCase().includes(term.toLowerCase()))).toEqual([]);
}

test('there are 12 GM moves and 7 dungeon moves', () => {
  expect([GM_MOVES, DUNGEON_MOVES].map(({ entries }) => Object.keys(entries).length)).toEqual([12, 7]);
});

test.each([
  ['dw/hack-and-slash', 'melee|deal your damage|avoid their attack|+1d6 damage'],
  ['dw/volley', 'at range|deal your damage|danger|−1d6 damage|ammo'],
  [
    'dw/defy-danger',
    'imminent threat|calamity|powering through|mental fortitude|social grace|worse outcome|hard bargain|ugly choice',
  ],
  ['dw/defend', 'hold 3|hold 1|redirect|halve|+1 forward|your level'],
  [
    'dw/discern-realities',
    'happened here recently|about to happen|lookout|useful or valuable|really in control|appears to be|+1 forward',
  ],
  ['dw/parley', 'leverage|promise|concrete assurance'],
  ['dw/aid-or-interfere', '+1 or −2|danger|retribution|cost'],
  ['wilds/forage', 'Barren|1d4 rations, +1d4|knowledge and gear|trap or hunt|Discovery or Danger'],
  ['wilds/forge-ahead', 'weak, shaky or sick|gear|the GM says how|stay put'],
  ['wilds/stay-sharp', '+1 forward|the drop'],
  ['wilds/make-camp', 'Level Up|XP|watch order|half'],
  ['wilds/order-follower', 'dangerous|degrading|Instinct|+Loyalty'],
  ['wilds/plant-your-flag', '+1 ongoing'],
  ['funnel/know-your-stuff', 'occupation|+1'],
  ['funnel/lucky-devil', 'Requires Lucky Fella|2d4'],
])('%s keeps its terms', (id, terms) => {
  const { text, outcomes = {}, options = [] } = allMoves.find((move) => move.id === id);
  expectTerms([text, ...Object.values(outcomes).map((one) => one.text), ...options].join(' '), terms);
});

test.each([
  ['Follower Costs', 'Debauchery', 'Loyalty'],
  ['Follower Costs', 'Vengeance', 'Quality'],
  ['Follower Costs', 'Lucre', 'coin|Prosperity'],
  ['Follower Costs', 'Renown', 'public|Quality'],
  ['Follower Costs', 'Glory', 'worthy foe|Quality'],
  ['Follower Costs', 'Affection', 'Loyalty'],
  ['Follower Costs', 'Knowledge', 'secrets'],
  ['Follower Costs', 'Good', 'Quality'],
  ['Follower tags', 'Guide', 'steading or region|+Quality|Spout Lore|Scout Ahead|Navigate'],
  ['Hazards', 'Poison', 'UD8|Stamina|skill test'],
  ['Hazards', 'Disease', 'UD4|Stamina|attribute'],
  ['Races and chases', 'DP', 'Distance Points'],
  ['Races and chases', 'Maneuver', 'Sprint|Shortcut|Attack|Impede|Create a Hazard'],
])('%s: %s keeps its terms', (list, name, terms) => {
  expectTerms(glossary.find(({ title }) => title === list).entries[name], terms);
});

test.each([
  ['wilds/treasure/finds', 3, 'gem|art|0 weight'],
  ['wilds/treasure/finds', 7, 'gem|art|0 weight'],
  ['wilds/treasure/finds', 8, '1 weight'],
  ['wilds/steading/village/feature', 0, 'natural defenses|Safe|−Defenses'],
  ['wilds/steading/village/problem', 5, 'remote or unwelcoming|−Prosperity'],
  ['wilds/steading/town/feature', 5, 'military post|+Defenses'],
  ['wilds/steading/keep/problem', 0, 'naturally defensible|Safe|−Population'],
  ['wilds/steading/city/feature', 0, 'permanent defenses|Oath'],
  ['wilds/steading/city/problem', 2, 'theocracy|Power (divine)'],
])('%s keeps the terms of the row at index %i', (id, at, terms) => {
  expectTerms(allTables.find((table) => table.id === id).rows[at].text, terms);
});
