import { LearnedMove } from '../../../src/characters/compendium/records';
import { CharacterClass } from '../../../src/characters/party/records';
import { CLASSES } from '../../../src/content/dungeon-world/classes/classes';
import { TestParty } from '../party/test-party';

/** A level 1 human of a class, with no gear and every score at 10, who is handed these moves. */
export function adventurer(playbook: string, moves: string[] = [], fields = {}) {
  const band = new TestParty();
  const { damage } = CLASSES.find(({ id }) => id === playbook);
  const id = band.join('Olo', { level: 1, race: 'human', hp: 20, maxHp: 20, load: 20, damage, ...fields });
  band.act((draft) => {
    draft.add(CharacterClass, {
      character: id,
      playbook,

      alignment: 'Good',
      creed: '',
    });
    for (const move of moves)
      draft.add(LearnedMove, { character: id, move: `dw/${playbook}-${move}`, note: '', confirmed: [] });
    return { text: '' };
  }, undefined);
  return { band, id };
}
