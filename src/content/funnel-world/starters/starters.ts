import type { Starter } from '../../../engine';
import { BLIGHTED, CHAMPION, CHIEFTAIN, DOG_MAN, NATOFAX, THORNLING } from './monsters';

const DOG_MEN: Starter = {
  id: 'funnel/dog-men',
  title: 'The Dog-Men Cometh',
  icon: 'gi:werewolf',
  source: { book: 'funnel', page: 24 },
  hook: 'The village is overrun, and the door will not hold.',
  intro:
    'Something heavy hits the door again, and a plank cracks from top to bottom. Beyond it: baying, snapping, claws on wood, a din like every kennel in hell let loose.\nCount the faces in here. A few neighbours, a little family, all of them grey with fright. The rest are out in the lanes with the dog-men, and one by one you hear their screaming stop. Something dark is seeping in over the sill.\nPerhaps you are all that remains of the village. The top hinge tears loose.',
  advice: 'It plays best if the table draws a map of the village first.',
  questions: ['Which of these people are your family?', 'What building are you hiding in?', 'When the dog-men fell on the village, what were you busy with, and where?', 'You watched someone dear to you die. Who, and how?', 'There is a nursery rhyme about the dog-men. Can you say it?'],
  stakes: ['Can they get out before they are butchered, and how?', 'Is anywhere safe, however far off?', 'What lurks in the wilds around the village?', 'Why this village, and from where did the pack come?', 'What is the dog-men’s curse?', 'Who lives, and what dreadful price do they pay?'],
  impressions: [],
  moves: [],
  lists: [],
  monsters: [DOG_MAN, CHAMPION, CHIEFTAIN],
};

const CHILDREN: Starter = {
  id: 'funnel/children',
  title: 'Children of the Wood',
  icon: 'gi:dead-wood',
  source: { book: 'funnel', page: 25 },
  hook: 'Each dark of the moon, the Thornwood takes more children.',
  intro:
    'It has been a year since the first small bed was found empty. Now, whenever the moon goes dark, there are others. Some households have loaded their carts and gone. The rest drop the bar at dusk and lie awake, listening.\nFor when the wind blows from over the river, out of the Thornwood, folk swear there is singing in it, thin and unearthly. Whatever has your little ones is in there.\nNo more. You are crossing the water, and you mean to come home with them.',
  advice: '',
  questions: ['You lost a child at the last dark of the moon. What is their name?', 'What reason did your parents give for forbidding the Thornwood?', 'What last took you over the river, and when?'],
  stakes: ['Does any child yet live?', 'Who or what stole them, and to what end?', 'What does the wood hide above all else?'],
  impressions: ['A hush that is not natural', 'Gnarled trunks, close as a wall', 'Fat roots, indecently entwined', 'Briars over everything', 'Dead logs that cave in at a step', 'White fungus shelves, rung over rung toward the moon'],
  moves: [{ id: 'funnel/venture-deeper', name: 'Venture Deeper', text: 'Push further into the Thornwood.', ability: 'wis', hit: 'A clue turns up. The GM says which.', partial: 'An encounter. The GM says with what.', leads: { hit: 'funnel/thornwood-clues', partial: 'funnel/thornwood-encounters' } }],
  lists: [
    { id: 'funnel/thornwood-clues', title: 'Clues', use: 'once', entries: ['A child’s shoe', 'Tracks in soft earth', 'Far-off singing', 'A dying huntsman', 'A huge nest of boughs and bones', 'A concealed way into a warren below'] },
    { id: 'funnel/thornwood-encounters', title: 'Encounters', use: 'repeat', entries: ['A deep black pool, ringed with rotting roots', 'A far-off watcher in a cloak', 'A cunning thornling trap', 'A thornling ambush', 'The wood’s second-worst inhabitant', 'The wood’s worst inhabitant'] },
  ],
  monsters: [THORNLING],
};

const PLAGUE_PITS: Starter = {
  id: 'funnel/plague-pits',
  title: 'Escape from the Plague Pits',
  icon: 'gi:plague-doctor-profile',
  source: { book: 'funnel', page: 26 },
  hook: 'They wake as captives in a pit, under a maze.',
  intro:
    'There was the harvest feast, and dancing, and the cool grass of the green under your cheek. Then nothing. Your skull throbs far worse than a few cups could account for.\nThe reek reaches you first. Then the wet walls, and the bodies pressed against yours: people you have known all your life. Some are whimpering. Some do not stir at all.\nHigh overhead, a torch gutters behind iron bars. Somebody put you down this hole. What for?',
  advice: '',
  questions: ['Which of these people are your family?', 'That rash of yours: how far has it spread?'],
  stakes: ['Which of them will finish as the Nosomancer’s servants?', 'Does Natofax loose his Hundred Plagues on the world?'],
  impressions: [],
  moves: [
    { id: 'funnel/leave-the-pit', name: 'Leave the Pit', text: 'Climb out, into a torchlit hall of many more pits. Doorways open on the lightless Maze.', dice: '2d4', unit: 'doorways', leads: {} },
    { id: 'funnel/dare-the-maze', name: 'Dare the Maze', text: 'Feel your way through the Maze.', ability: 'wis', hit: 'You reach a unique area, which the GM picks.', partial: 'You reach a common area. Roll to see which.', leads: { hit: 'funnel/maze-unique-areas', partial: 'funnel/maze-common-areas' } },
    { id: 'funnel/suffer-a-plague', name: 'Suffer a Plague', text: 'One of the Plagues gets into you.', ability: 'con', hit: 'Your stomach turns, and it passes.', partial: 'A symptom shows. The GM says what.', leads: {} },
  ],
  lists: [
    { id: 'funnel/maze-unique-areas', title: 'Unique areas', use: 'once', setsScene: true, entries: ['The Oubliette', 'Den of the Blighted', 'The Midden', 'Lair of the Blight Beast', 'Laboratory of Natofax', 'A winding stair up to daylight'] },
    { id: 'funnel/maze-common-areas', title: 'Common areas', use: 'roll', setsScene: true, entries: ['A caved-in dead end', 'A black wooden door, perhaps locked', 'A passage, straight or bending', 'A junction of three or four ways', 'A room with something of use in it', 'Stairs, up or down'] },
  ],
  monsters: [BLIGHTED, NATOFAX],
};

const ST_IGNYS: Starter = {
  id: 'funnel/st-ignys',
  title: 'The Hand of St. Ignys',
  icon: 'gi:hand-of-god',
  source: { book: 'funnel', page: 27 },
  hook: 'The relic that guards the village has been stolen.',
  intro:
    'Midday, and black as dusk. The rain has not let up once. The barley rots where it stands, the ewes drown in the low field, and the road sucks at your boots.\nEveryone knows why. The Reliquary stands open, and the Hand of St. Ignys, which has always kept you from harm, is not in it. Your gentle old priest stands bareheaded in the flood, howling that heaven has washed its hands of such fools.\nYou few say he is wrong. You will bring the Hand back, show the gods what you are made of, and keep the village from drowning.',
  advice: '',
  questions: ['Which of you is in charge?', 'Tell of Saint Ignys. Why is your faith so fierce?', 'What miracle is the Hand meant to work, and what have you seen it do?', 'Nobody has ever gone near the Standing Stones. Why not?', 'Why do you suspect that the trail starts at the Stones?'],
  stakes: ['Who is the thief, and what drove them?', 'In the end, who owns the Hand, or whom does it own?'],
  impressions: [],
  moves: [
    { id: 'funnel/search-the-stones', name: 'Search the Stones', text: 'Hunt about the Standing Stones, and signs of wickedness turn up. Pick where they lead, then say what they are and why they lead there.', leads: { text: 'funnel/ignys-evidence' } },
    {
      id: 'funnel/next-stage',
      name: 'Reach the Next Stage',
      text: 'Arrive at a new leg of the quest.',
      ability: 'wis',
      hit: 'Pick one useful find: a clue to another place, an ordinary object, or someone of interest.',
      partial: 'Trouble, seen in time to act. The GM describes the looming danger or obstacle.',
      leads: { hit: 'funnel/ignys-finds' },
    },
  ],
  lists: [
    { id: 'funnel/ignys-evidence', title: 'Where it leads', use: 'once', setsScene: true, entries: ['The Forest Perilous', 'The ruined hilltop tower', 'The village graveyard', 'Under the Stones'] },
    { id: 'funnel/ignys-finds', title: 'Useful finds', use: 'repeat', entries: ['A clue to another place: the GM says what and where', 'An ordinary object: the player describes it', 'Someone of interest: the GM says who'] },
    {
      id: 'funnel/ignys-thief',
      title: 'The thief',
      use: 'roll',
      entries: ['One of the party, who is not saying why', 'A necromancer, who would raise the saint as a slave', 'A demon, hungry', 'A student of the arcane, after lore and power', 'The saint’s own agent, chastising village and priest', 'The next village, taking back its own'],
    },
  ],
  monsters: [],
};

export const STARTERS: readonly Starter[] = [DOG_MEN, CHILDREN, PLAGUE_PITS, ST_IGNYS];
