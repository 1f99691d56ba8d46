import { Character, Party } from '../../../src/characters/party/records';
import { addItem, changeItem } from '../../../src/characters/party/rules/inventory';
import { addCharacter } from '../../../src/characters/party/rules/roster';
import { edit } from '../../../src/engine/action';
import { MemoryStore } from '../../../src/engine/memory-store';

const AVERAGE = { player: '', occupation: '', str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** A campaign with one party, for tests to fill. */
export class TestParty extends MemoryStore {
  get party() {
    return this.all(Party)[0].id;
  }

  join(name: string, fields: Partial<Character> = {}) {
    const { id } = this.act(addCharacter, { ...AVERAGE, name });
    this.act(edit(Character, id, fields, ''), undefined);
    return id;
  }

  stock(rations: number) {
    this.act(edit(Party, this.party, { rations }, ''), undefined);
  }

  carry(owner: string, uses: number, unit: 'rations' | 'ammo' = 'rations') {
    const { id } = this.act(addItem, { owner, name: 'Bundle' });
    this.act(changeItem, { id, unit, uses });
    return id;
  }
}
