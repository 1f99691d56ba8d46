import type { RulesText } from '../../../engine';

const source = { part: 'running', book: 'dw', page: 'The GM' } as const;

export const GM_MOVES: RulesText = {
  ...source,
  title: 'GM moves',
  order: 5,
  entries: {
    'Use a monster, danger, or location move': 'Let a foe, a front or the place itself do what it does.',
    'Reveal an unwelcome truth': 'Things are worse than they thought: the floor is rigged, the guide a spy.',
    'Show signs of an approaching threat': 'Trouble is coming, and will arrive unless they act.',
    'Deal damage': 'Something that already threatens them strikes. The player rolls its dice.',
    'Use up their resources': 'A weapon, armor, healing or an ongoing spell is lost, for now or for good.',
    'Turn their move back on them': 'Sour what the move would have given, or hand it to an enemy.',
    'Separate them': 'A few paces apart in a melee, or a whole dungeon apart.',
    'Give an opportunity that fits a class’ abilities': 'Set out a job for one class, even one that the party lacks.',
    'Show a downside to their class, race, or equipment': 'What they are or carry tells against them: a torch draws eyes.',
    'Offer an opportunity, with or without cost': 'Dangle wealth, might or fame, and name a price if you like.',
    'Put someone in a spot': 'Endanger them or what they love, so that they must choose.',
    'Tell them the requirements or consequences and ask': 'It can be done, at this price. Do they still want to?',
  },
};

export const DUNGEON_MOVES: RulesText = {
  ...source,
  title: 'Dungeon moves',
  order: 6,
  entries: {
    'Change the environment': 'The place takes on a new character: cut stone gives way to caves.',
    'Point to a looming threat': 'Show the tracks or leavings of what lies in wait.',
    'Introduce a new faction or type of creature': 'Give plain evidence of newcomers. As a hard move, they attack.',
    'Use a threat from an existing faction or creature type': 'Those already met make a move, or their pets and servants do.',
    'Make them backtrack': 'What they need lies behind them, and those rooms have changed since.',
    'Present riches at a price': 'They can have the prize, for time, HP or gear that they can ill spare.',
    'Present a challenge to one of the characters': 'Test one hero’s strength, weakness or unfinished business. Take each in turn.',
  },
};

export const MAKING_A_MOVE: RulesText = {
  ...source,
  title: 'Making a GM move',
  order: 7,
  entries: {
    'When to make a move': 'On a 6−, on a golden opportunity, or when the table waits to hear what happens.',
    'Soft move': 'Nothing is lost yet, and they have time to react. The usual answer when the table looks to you.',
    'Hard move': 'The consequences land at once. A miss or a golden opportunity allows one, though you may go soft instead.',
    'Golden opportunity': 'They ignored a soft move, so a hard one may follow.',
    'Choosing a move': 'Start from the obvious result, and let each move snowball from the last. It may fall offscreen and show later.',
    'What do you do?': 'Ask it after every move, of anyone.',
    'When to make a dungeon move': 'Whenever you could make a GM move in a hostile place that is not fully planned, above all as they enter a room. Add the result to the map.',
  },
};
