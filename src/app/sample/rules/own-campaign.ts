import { addEncounter, addToEncounter, opponentFrom } from '../../../characters';
import { DW_MONSTERS } from '../../../content/dungeon-world/monsters/settings';
import { addOwnRoom, startDungeon } from '../../../dungeons';
import { type Chance, type Draft, linkTo, type NoteLink, type Picture, recordKey } from '../../../engine';
import {
  addDanger,
  addFront,
  addHandout,
  addPerson,
  addPortent,
  addRecapLine,
  addStake,
  addThread,
  addTie,
  addToCast,
  changePerson,
  Danger,
  eventsIn,
  Front,
  nextSessionNumber,
  Person,
  type Place,
  Portent,
  RecapLine,
  Session,
  setDangerSubtype,
  togglePortent,
} from '../../../world';

// What a GM would write for themselves. The story is our own.

interface Setting {
  home: Place;
  picture?: Picture;
}

interface Cast {
  innkeeper: Person;
  miller: Person;
  ferryman: Person;
}

const target = (record: Person | Front): NoteLink => ({ key: recordKey(record), name: record.name });
const link = (record: Person | Front): string => linkTo(target(record));

export function addOwnCampaign(draft: Draft, setting: Setting, chance: Chance): void {
  const mill = addMill(draft, chance);
  const cast = addCast(draft, setting.home, mill, chance);
  const front = addChoir(draft, cast, chance);
  addThreads(draft, cast, front, setting.home, chance);
  const text = 'Under the wheel, at low water. Bring a light.';
  const notes = `${link(cast.miller)} drew it the night before he vanished.`;
  addHandout(draft, { title: 'The miller’s sketch', text, notes, picture: setting.picture }, chance);
  addSessions(draft, cast, front, mill, chance);
}

/** Gives a link to the dungeon. */
function addMill(draft: Draft, chance: Chance): string {
  const name = 'Under the Mill';
  const { dungeon } = startDungeon(draft, { name }, chance);
  const room = (x: number, y: number, name: string, text: string, notes: string): string =>
    addOwnRoom(draft, { dungeon, x, y, name, text, notes }, chance).room;
  room(120, 120, 'Wheel pit', 'The wheel turns, though the race is dry.', 'A fall costs 1d6 damage.');
  const store = room(300, 120, 'Flooded store', 'Sacks float in black water.', 'One sack holds 2d6 coins.');
  room(300, 300, 'The cistern', 'A hymn rises from the water.', 'The miller is here, **singing**.');
  const { id } = addEncounter(draft, { owner: store, name: 'Sack thieves' }, chance);
  const goblin = DW_MONSTERS.find((monster) => monster.name === 'Goblin');
  if (goblin) addToEncounter(draft, { id, monster: opponentFrom(goblin).monster, count: 2 }, chance);
  return linkTo({ key: `/tarot/${dungeon}`, name });
}

function addCast(draft: Draft, home: Place, mill: string, chance: Chance): Cast {
  const person = (name: string, role: string, instinct: string, notes: string): Person =>
    draft.get(Person, addPerson(draft, { name, role, instinct, notes, home: home.id }).id);
  const miller = person('Osric Tull', 'Miller', 'To answer the song', `Missing for a week. He is ${mill}.`);
  const ferryman = person(
    'Old Bram',
    'Ferryman',
    'To collect what is owed',
    `Rowed ${link(miller)} out at midnight.`,
  );
  const innkeeper = person(
    'Maud Tull',
    'Innkeeper',
    'To keep her family whole',
    `Offers 3d6 coins for news of ${link(miller)}. Does not trust ${link(ferryman)}.`,
  );
  addTie(draft, { person: innkeeper.id, to: target(miller), text: 'Sister' }, chance);
  return { innkeeper, miller, ferryman };
}

function addChoir(draft: Draft, { miller, ferryman }: Cast, chance: Chance): Front {
  const { id: front } = addFront(draft, 'The Drowned Choir', chance);
  const danger = (
    name: string,
    subtype: string,
    doomType: string,
    doom: string,
    portents: string[],
  ): void => {
    const { id } = addDanger(draft, { front, name }, chance);
    setDangerSubtype(draft, { id, subtype }, chance);
    draft.update(Danger, id, { doomType, doom });
    for (const text of portents) addPortent(draft, { front, danger: id, text }, chance);
  };
  danger('The singers', 'Cult', 'Usurpation', 'The Choir speaks for the village', [
    'The wells hum at night',
    'Sleepers walk to the river',
    'The reeve joins the hymn',
  ]);
  danger('The cistern', 'Unholy Ground', 'Destruction', 'The river takes the valley', [
    'The mill race runs backwards',
    'The ford is swept away',
  ]);
  for (const { id } of [miller, ferryman]) addToCast(draft, { front, person: id }, chance);
  addStake(draft, { front, text: 'Can Osric be brought back?' }, chance);
  return draft.update(Front, front, {
    notes: `Something under the mill wants voices. ${link(ferryman)} brings them.`,
  });
}

function addThreads(draft: Draft, cast: Cast, front: Front, home: Place, chance: Chance): void {
  const { innkeeper, miller, ferryman } = cast;
  const village = { key: `/world/place/${home.id}`, name: home.name };
  addThread(
    draft,
    { type: 'question', text: 'Where is the miller?', about: [target(miller), village] },
    chance,
  );
  addThread(
    draft,
    { type: 'rumor', text: 'The ferry crosses empty at night', about: [target(ferryman)] },
    chance,
  );
  addThread(
    draft,
    { type: 'promise', text: 'Bring Maud word by market day', about: [target(innkeeper)] },
    chance,
  );
  addThread(draft, { type: 'clock', text: 'The river rises', about: [target(front)] }, chance);
}

function addSessions(
  draft: Draft,
  { innkeeper, ferryman }: Cast,
  front: Front,
  mill: string,
  chance: Chance,
): void {
  const number = nextSessionNumber(draft);
  const { id } = draft.add(Session, {
    number,
    name: 'The silent mill',
    notes: '',
    state: 'ended',
    day: 'Last week',
  });
  const [, changes] = draft.nested((played) => {
    for (const { id } of [innkeeper, ferryman]) changePerson(played, { id, met: true });
    togglePortent(played, (played.where(Portent, 'front', front.id)[0] as Portent).id, chance);
  });
  for (const event of eventsIn(draft, { during: [{ changes }], afterwards: [] }))
    draft.add(RecapLine, { owner: id, ...event });
  addRecapLine(
    draft,
    { session: id, text: `Promised ${link(innkeeper)} to find her brother`, shown: true },
    chance,
  );
  addRecapLine(draft, { session: id, text: `${link(ferryman)} lied about the crossing` }, chance);
  const notes = [
    `- Open at the inn: ${link(innkeeper)} has found a sketch`,
    `- ${link(ferryman)} offers a free crossing`,
    `- If they dig, go to ${mill}`,
  ].join('\n');
  draft.add(Session, { number: number + 1, name: 'Low water', notes, state: 'planned', day: '' });
}
