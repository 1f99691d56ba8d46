import { evenRows, type Table } from '../../../engine';

// biome-ignore format: ten rows a line
const LOOKS = [
  'Bald', 'Balding', 'Barrel-chested', 'Big feet', 'Big hands', 'Bloodshot eyes', 'Blue-eyed', 'Bony', 'Booming voice', 'Braided hair',
  'Broad brow', 'Broad chest', 'Broad hips', 'Broad shoulders', 'Buck teeth', 'Bushy eyebrows', 'Cleft chin', 'Crooked teeth', 'Curly hair', 'Dark eyes',
  'Dark skin', 'Dimples', 'Dirty', 'Fair-haired', 'Fat', 'Freckled', 'Full lips', 'Furrowed brow', 'Glowering', 'Gnarled fingers',
  'Greasy-looking', 'Hairless', 'Hawk-nosed', 'High cheekbones', 'Hirsute', 'Hunchback', 'Husky voice', 'Lambchop sideburns', 'Lanky', 'Large ears',
  'Large eyes', 'Large eyes', 'Large nose', 'Lazy eye', 'Limp', 'Long arms', 'Long beard', 'Long fingers', 'Long legs', 'Long mustache',
  'Long torso', 'Matted hair', 'Missing teeth', 'Nasal voice', 'Nearsighted', 'Nose ring', 'One ear', 'One eye', 'One hand', 'Pale skin',
  'Peg leg', 'Persistent cough', 'Petite', 'Piercing(s)', 'Plump', 'Pop-eyed', 'Pot-bellied', 'Quiet voice', 'Rosy cheeks', 'Rotten teeth',
  'Ruddy', 'Scar(s)', 'Scowly', 'Sharp chin', 'Sharp fingernails', 'Short', 'Short hair', 'Skinny', 'Small ears', 'Small eyes',
  'Small feet', 'Small hands', 'Small nose', 'Smiley', 'Spade-like hands', 'Square jaw', 'Stocky', 'Stubby fingers', 'Swan-like neck', 'Tall',
  'Tattoo(s)', 'Thick neck', 'Unibrow', 'Wavy hair', 'Weathered', 'Well-built', 'Well-groomed', 'Wheezy', 'Whiny', 'Wild hair',
];

// biome-ignore format: ten rows a line
const TEMPERS = [
  'Absentminded', 'Aggressive', 'Aloof', 'Ambitious', 'Arrogant', 'Callous', 'Calm', 'Cantankerous', 'Cautious', 'Cheerful',
  'Coarse', 'Competitive', 'Conceited', 'Confident', 'Conscientious', 'Courageous', 'Courteous', 'Covetous', 'Cowardly', 'Crazy',
  'Crude', 'Curious', 'Cynical', 'Daring', 'Deceitful', 'Decisive', 'Dignified', 'Disciplined', 'Drunkard', 'Earnest',
  'Earthy', 'Efficient', 'Egocentric', 'Enthusiastic', 'Fatalistic', 'Fiery', 'Foolish', 'Forgiving', 'Forthright', 'Friendly',
  'Frugal', 'Generous', 'Gentle', 'Good-natured', 'Gracious', 'Greedy', 'Gullible', 'Helpful', 'Honorable', 'Humble',
  'Honorable', 'Humble', 'Impulsive', 'Kind', 'Lazy', 'Libidinous', 'Loyal', 'Melancholic', 'Methodical', 'Modest',
  'Moralistic', 'Morbid', 'Mystical', 'Naive', 'Neat', 'Nihilistic', 'Obedient', 'Obsessive', 'Opportunistic', 'Optimistic',
  'Outspoken', 'Paranoid', 'Peaceful', 'Pedantic', 'Plodding', 'Power-hungry', 'Protective', 'Proud', 'Quiet', 'Realistic',
  'Religious', 'Romantic', 'Sadistic', 'Sanctimonious', 'Sarcastic', 'Secretive', 'Selfless', 'Serious', 'Shrewd', 'Solitary',
  'Steadfast', 'Stoic', 'Stone-cold', 'Stubborn', 'Superstitious', 'Suspicious', 'Thorough', 'Timid', 'Treacherous', 'Trusting',
];

export const PHYSICAL: Table = { id: 'funnel/trait/physical', title: 'Physical trait', dice: '1d100', book: 'funnel', page: 12, rows: evenRows(LOOKS) };
export const PERSONALITY: Table = { id: 'funnel/trait/personality', title: 'Personality trait', dice: '1d100', book: 'funnel', page: 13, rows: evenRows(TEMPERS) };
