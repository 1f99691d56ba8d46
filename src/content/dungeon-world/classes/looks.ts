import type { ABILITIES, Race } from '../../../engine';

export interface ClassLooks {
  names: Partial<Record<Race, readonly string[]>>;
  /** One is chosen from each row. */
  looks: readonly (readonly string[])[];
  /** Our suggestion for the scores, best first. */
  abilities: readonly (typeof ABILITIES)[number][];
}

export const STARTING_SCORES: readonly number[] = [16, 15, 13, 12, 9, 8];

export const CLASS_LOOKS: Readonly<Record<string, ClassLooks>> = {
  bard: {
    names: { elf: ['Astrafel', 'Daelwyn', 'Feliana', 'Damarra', 'Sistranalle', 'Pendrell', 'Melliandre', 'Dagoliir'], human: ['Baldric', 'Leena', 'Dunwick', 'Willem', 'Edwyn', 'Florian', 'Seraphine', 'Quorra', 'Charlotte', 'Lily', 'Ramonde', 'Cassandra'] },
    looks: [
      ['Knowing eyes', 'Fiery eyes', 'Joyous eyes'],
      ['Fancy hair', 'Wild hair', 'Stylish cap'],
      ['Finery', 'Traveling clothes', 'Poor clothes'],
      ['Fit body', 'Well-fed body', 'Thin body'],
    ],
    abilities: ['cha', 'dex', 'con', 'int', 'wis', 'str'],
  },
  cleric: {
    names: { dwarf: ['Durga', 'Aelfar', 'Gerda', 'Rurgosh', 'Bjorn', 'Drummond', 'Helga', 'Siggrun', 'Freya'], human: ['Wesley', 'Brinton', 'Jon', 'Sara', 'Hawthorn', 'Elise', 'Clarke', 'Lenore', 'Piotr', 'Dahlia', 'Carmine'] },
    looks: [
      ['Kind eyes', 'Sharp eyes', 'Sad eyes'],
      ['Tonsure', 'Strange hair', 'Bald'],
      ['Flowing robes', 'Habit', 'Common garb'],
      ['Thin body', 'Knobby body', 'Flabby body'],
    ],
    abilities: ['wis', 'str', 'con', 'cha', 'int', 'dex'],
  },
  druid: {
    names: { elf: ['Hycorax', 'Ethanwe', 'Sinathel', 'Demanor', 'Menoliir', 'Mithralan', 'Taeros', 'Aegor'], halfling: ['Tanner', 'Dunstan', 'Rose', 'Ivy', 'Robard', 'Mab', 'Thistle', 'Puck', 'Anne', 'Serah'], human: ['Elana', 'Obelis', 'Herran', 'Syla', 'Andanna', 'Siobhan', 'Aziz', 'Pelin', 'Sibel', 'Nils', 'Wei'] },
    looks: [
      ['Wise eyes', 'Wild eyes', 'Haunting eyes'],
      ['Furry hood', 'Messy hair', 'Braided hair'],
      ['Ceremonial garb', 'Practical leathers', 'Weathered hides'],
    ],
    abilities: ['wis', 'con', 'str', 'dex', 'cha', 'int'],
  },
  fighter: {
    names: {
      dwarf: ['Ozruk', 'Surtur', 'Brunhilda', 'Annika', 'Janos', 'Greta', 'Dim', 'Rundrig', 'Jarl', 'Xotoq'],
      elf: ['Elohiir', 'Sharaseth', 'Hasrith', 'Shevaral', 'Cadeus', 'Eldar', 'Kithracet', 'Thelian'],
      halfling: ['Finnegan', 'Olive', 'Randolph', 'Bartleby', 'Aubrey', 'Baldwin', 'Becca'],
      human: ['Hawke', 'Rudiger', 'Gregor', 'Brianne', 'Walton', 'Castor', 'Shanna', 'Ajax', 'Hob'],
    },
    looks: [
      ['Hard eyes', 'Dead eyes', 'Eager eyes'],
      ['Wild hair', 'Shorn hair', 'Battered helm'],
      ['Calloused skin', 'Tanned skin', 'Scarred skin'],
      ['Built body', 'Lithe body', 'Ravaged body'],
    ],
    abilities: ['str', 'con', 'dex', 'wis', 'cha', 'int'],
  },
  paladin: {
    names: { human: ['Thaddeus', 'Augustine', 'Lux', 'Cassius', 'Hadrian', 'Lucia', 'Octavia', 'Regulus', 'Valeria', 'Sanguinus', 'Titanius'] },
    looks: [
      ['Kind eyes', 'Fiery eyes', 'Glowing eyes'],
      ['Helmet', 'Styled hair', 'Bald'],
      ['Worn holy symbol', 'Fancy holy symbol'],
      ['Fit body', 'Bulky body', 'Thin body'],
    ],
    abilities: ['str', 'cha', 'con', 'wis', 'dex', 'int'],
  },
  ranger: {
    names: { elf: ['Throndir', 'Elrosine', 'Aranwe', 'Celion', 'Dambrath', 'Lanethe'], human: ['Jonah', 'Halek', 'Brandon', 'Emory', 'Shrike', 'Nora', 'Diana'] },
    looks: [
      ['Wild eyes', 'Sharp eyes', 'Animal eyes'],
      ['Hooded head', 'Wild hair', 'Bald'],
      ['Cape', 'Camouflage', 'Traveling clothes'],
      ['Lithe body', 'Wild body', 'Sharp body'],
    ],
    abilities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
  },
  thief: {
    names: { halfling: ['Felix', 'Rook', 'Mouse', 'Sketch', 'Trixie', 'Robin', 'Omar', 'Brynn', 'Bug'], human: ['Sparrow', 'Shank', 'Jack', 'Marlow', 'Dodge', 'Rat', 'Pox', 'Humble', 'Farley'] },
    looks: [
      ['Shifty eyes', 'Criminal eyes'],
      ['Hooded head', 'Messy hair', 'Cropped hair'],
      ['Dark clothes', 'Fancy clothes', 'Common clothes'],
      ['Lithe body', 'Knobby body', 'Flabby body'],
    ],
    abilities: ['dex', 'int', 'cha', 'con', 'wis', 'str'],
  },
  wizard: {
    names: { elf: ['Galadiir', 'Fenfaril', 'Lilliastre', 'Phirosalle', 'Enkirash', 'Halwyr'], human: ['Avon', 'Morgan', 'Rath', 'Ysolde', 'Ovid', 'Vitus', 'Aldara', 'Xeno', 'Uri'] },
    looks: [
      ['Haunted eyes', 'Sharp eyes', 'Crazy eyes'],
      ['Styled hair', 'Wild hair', 'Pointed hat'],
      ['Worn robes', 'Stylish robes', 'Strange robes'],
      ['Pudgy body', 'Creepy body', 'Thin body'],
    ],
    abilities: ['int', 'con', 'dex', 'wis', 'cha', 'str'],
  },
};
