import { capitalised, evenRows, type Race, type Table } from '../../../engine';

export type Column = 'male' | 'female';

// biome-ignore format: ten rows a line
const HUMAN_MALE = [
  'Abeodan', 'Ace', 'Acwel', 'Aelle', 'Agyfen', 'Aheawan', 'Alchfrith', 'Aldhelm', 'Alfred', 'Algar',
  'Alger', 'Almund', 'Alwin', 'Andettan', 'Andsaca', 'Andswaru', 'Andwyrdan', 'Ane', 'Archerd', 'Archibald',
  'Arlice', 'Astyrian', 'Avery', 'Baldlice', 'Bana', 'Banan', 'Bar', 'Bawdewyn', 'Beadurinc', 'Benoic',
  'Benwick', 'Besyrwan', 'Betlic', 'Bronson', 'Caedwalla', 'Caflice', 'Camden', 'Chapman', 'Cynewulf', 'Cynn',
  'Dalston', 'Deogol', 'Derian', 'Drefan', 'Dreogan', 'Eadig', 'Eadlyn', 'Eamon', 'Ecgfrith', 'Edmund',
  'Edmund', 'Eldrid', 'Eorl', 'Farmon', 'Garrett', 'Geoff', 'Gildas', 'Gimm', 'Graeme', 'Grendel',
  'Grimbold', 'Grimme', 'Halig', 'Ham', 'Landry', 'Lange', 'Lar', 'Leax', 'Leng', 'Leof',
  'Lin', 'List', 'Lufian', 'Manton', 'Norville', 'Odi', 'Odin', 'Oswine', 'Peada', 'Perry',
  'Pierce', 'Prasutagus', 'Ramm', 'Rand', 'Rinc', 'Ro', 'Rypan', 'Scrydan', 'Seward', 'Sihtric',
  'Stearc', 'Stedman', 'Swift', 'Tamar', 'Tolan', 'Trace', 'Waelfwulf', 'Winter', 'Wissian', 'Worthington',
];

// biome-ignore format: ten rows a line
const HUMAN_FEMALE = [
  'Acca', 'Aedre', 'Aefentid', 'Aefre', 'Aethelflaed', 'Aethelthryth', 'Alodia', 'Alodie', 'Andsware', 'Anlicnes',
  'Annis', 'Ar', 'Ardith', 'Arianrod', 'Ashley', 'Audrey', 'Bearrocscir', 'Bernia', 'Bisgu', 'Bletsung',
  'Bliss', 'Blythe', 'Bodicea', 'Brigantia', 'Brimlad', 'Bysen', 'Cartimandua', 'Cearo', 'Chelsea', 'Claennis',
  'Clover', 'Cwen', 'Cyst', 'Daedbot', 'Daisy', 'Darel', 'Darelene', 'Darelle', 'Darline', 'Daryl',
  'Dawn', 'Devona', 'Dohtor', 'Don', 'Eacnung', 'Eadgyth', 'Easter', 'Eda', 'Edith', 'Edlyn',
  'Edmunda', 'Edrys', 'Eldrida', 'Elene', 'Elga', 'Ellenweorc', 'Ellette', 'Elswyth', 'Elva', 'Elvina',
  'Engel', 'Eostre', 'Erlina', 'Esma', 'Estra', 'Etheswitha', 'Freya', 'Garmangabis', 'Hamia', 'Harimilla',
  'Hilda', 'Ifield', 'Juliana', 'Kendra', 'Linette', 'Lora', 'Loretta', 'Lyn', 'Mae', 'Maida',
  'Megan', 'Mercia', 'Moira', 'Nelda', 'Nerthus', 'Odelia', 'Ora', 'Orva', 'Osberga', 'Rheda',
  'Rowena', 'Sibley', 'Silver', 'Sulis', 'Sunniva', 'Tate', 'Udele', 'Viradecthis', 'Wilda', 'Willa',
];

const DWARF_MALE = ['Babbar', 'Borar', 'Dalor', 'Dragir', 'Gindor', 'Givli', 'Mavon', 'Ravan', 'Thodor', 'Thorli'];

const DWARF_FEMALE = ['Baergi', 'Belrin', 'Dagna', 'Dragrina', 'Giva', 'Glorna', 'Melviel', 'Tholga', 'Thorgana', 'Thorva'];

const ELF_MALE = ['Analith', 'Celaith', 'Elromir', 'Fondel', 'Galoldur', 'Horfir', 'Legoriand', 'Tinilith', 'Thrund', 'Unaramir'];

const ELF_FEMALE = ['Cadrielith', 'Deleviel', 'Eariothiel', 'Elronia', 'Galaniel', 'Legarawen', 'Milmalith', 'Sithrade', 'Tinoniel', 'Throrfiviel'];

const HALFLING_MALE = ['Adelard', 'Andwise', 'Calkin', 'Eldon', 'Falco', 'Griffo', 'Halfred', 'Olo', 'Rosco', 'Seredoc'];

const HALFLING_FEMALE = ['Amaryllia', 'Carissa', 'Donamira', 'Lavinia', 'Marigold', 'Myrtle', 'Pearl', 'Ruby', 'Seraphina', 'Violet'];

function names(race: Race, column: Column, list: string[]): Table {
  return { id: `funnel/name/${race}-${column}`, title: `${capitalised(race)} name, ${column}`, dice: `1d${list.length}`, book: 'funnel', page: race === 'human' ? 10 : 11, rows: evenRows(list) };
}

export const NAMES: Record<Race, Record<Column, Table>> = {
  human: { male: names('human', 'male', HUMAN_MALE), female: names('human', 'female', HUMAN_FEMALE) },
  dwarf: { male: names('dwarf', 'male', DWARF_MALE), female: names('dwarf', 'female', DWARF_FEMALE) },
  elf: { male: names('elf', 'male', ELF_MALE), female: names('elf', 'female', ELF_FEMALE) },
  halfling: { male: names('halfling', 'male', HALFLING_MALE), female: names('halfling', 'female', HALFLING_FEMALE) },
};
