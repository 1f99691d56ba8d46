import type { Modifier } from '../../../engine';
import { type AdvancedMove, advancedMoves, CLERIC_SPELLS, onTwelve, remind } from './advanced-move';

const JOURNEY = ['dw/undertake-a-perilous-journey', 'wilds/scout-ahead', 'wilds/navigate', 'wilds/manage-provisions'];
const prey: Modifier = { moves: ['dw/spout-lore'], when: 'About a monster', ability: 'wis' };
const offHand = (dice: string): Modifier[] => [{ to: 'damage', exceptMoves: ['dw/volley'], when: 'Striking with two weapons', lasting: true, dice }];
const watch: Modifier = { moves: ['dw/take-watch', 'wilds/stay-sharp'], anyone: true, when: 'The ranger set the watch', by: 1 };

export const ranger: AdvancedMove[] = advancedMoves(
  'ranger',
  [
    { name: 'Half-Elven', firstOnly: true, text: 'Only as your first advancement. Mixed blood shows: you have both the elf’s and the human’s starting move.' },
    { name: 'Wild Empathy', text: 'Animals understand you, and you them.' },
    { name: 'Familiar Prey', text: 'Spout Lore about monsters with WIS.', modifiers: [prey] },
    { name: 'Viper’s Strike', text: 'Hitting a foe with two weapons together adds 1d4 damage.', modifiers: offHand('+1d4') },
    { name: 'Camouflage', text: 'Motionless in natural surroundings, you go unseen by foes until you move.' },
    {
      name: 'Man’s Best Friend',
      text: 'Your animal companion may take a blow for you, if its ferocity is above 0. The damage is cancelled, and its ferocity is 0 until you rest together for some hours.',
      gives: { label: 'Companion takes the blow', effects: [{ does: 'hurt-companion' }] },
      modifiers: [{ to: 'damage-taken', reminder: 'Your companion may take the blow, and drop to 0 ferocity.' }],
    },
    { name: 'Blot Out the Sun', text: 'Before rolling a Volley, each extra ammo that you spend adds a target. One roll and its damage serve for all.', gives: { label: 'Spend 1 ammo', effects: [{ does: 'spend-ammo', by: 1 }] }, modifiers: [remind('Before the roll, each extra ammo spent adds a target.', 'dw/volley')] },
    { name: 'Well-Trained', text: 'Your animal companion gains one more training.' },
    { name: 'God Amidst the Wastes', ...CLERIC_SPELLS },
    { name: 'Follow Me', text: 'Fill two roles on a perilous journey, with a roll for each.', modifiers: [remind('You may fill two roles, with a roll for each.', ...JOURNEY)] },
    { name: 'A Safe Place', text: 'If you arrange the night’s watch, Take Watch is at +1 for all.', modifiers: [watch] },
  ],
  [
    { name: 'Wild Speech', replaces: 'Wild Empathy', text: 'Every creature that is neither magical nor planar understands you, and you it.' },
    { name: 'Hunter’s Prey', replaces: 'Familiar Prey', text: 'Spout Lore about monsters with WIS. A 12+ also has the GM answer any one question on the subject.', modifiers: [prey, onTwelve('On a 12+ about a monster, also ask any one question.', 'dw/spout-lore')] },
    { name: 'Viper’s Fangs', replaces: 'Viper’s Strike', text: 'Hitting a foe with two weapons together adds 1d8 damage.', modifiers: offHand('+1d8') },
    { name: 'Smaug’s Belly', text: '2 piercing on your arrows, against a target whose weakest spot you know.', modifiers: [{ to: 'piercing', weaponTags: ['near', 'far'], when: 'You know its weakest spot', lasting: true, by: 2 }] },
    { name: 'Strider', replaces: 'Follow Me', text: 'Fill two roles on a perilous journey. The better of two rolls counts for both.', modifiers: [remind('You may fill two roles: the better of two rolls counts for both.', ...JOURNEY)] },
    { name: 'A Safer Place', replaces: 'A Safe Place', text: 'If you arrange the night’s watch, Take Watch is at +1 for all, and all have +1 forward in the morning.', modifiers: [watch], gives: { label: 'Morning', effects: [{ does: 'forward', by: 1, target: 'party' }] } },
    { name: 'Observant', text: 'A 7+ on Hunt and Track also gives a free Discern Realities question about your quarry.', modifiers: [remind('On a 7+, also ask a Discern Realities question about the quarry.', 'dw/ranger-hunt-and-track')] },
    { name: 'Special Trick', text: 'Take a move of another class. You have it only while working with your animal companion.', multiclass: { levelsLower: 0 } },
    { name: 'Unnatural Ally', text: 'Describe your companion anew, as a monster. It gains +2 ferocity, +1 instinct and one more training.' },
  ],
);
