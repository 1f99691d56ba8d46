import {
  Character,
  charactersIn,
  ensureParty,
  isListedName,
  livingCharactersIn,
  nameTable,
  renameCharacter,
  rollVillagerName,
  unusedName,
  VillagerOrigin,
  writeBond,
} from '../../../characters';
import type { Chance, Draft } from '../../../engine';
import { PlayerLink } from '../../../tools';

/** On the GM's device: settles repeated names, and aims the bonds that players rolled at other players' villagers. */
export function welcome(draft: Draft, ids: readonly string[], chance: Chance): string[] {
  const lines: string[] = [];
  const party = ensureParty(draft).id;
  const residents = charactersIn(draft, party).filter(({ id }) => !ids.includes(id));
  for (const id of ids) {
    const self = draft.get(Character, id);
    if (!residents.some(({ name }) => name === self.name)) continue;
    const taken = new Set(charactersIn(draft, party).map(({ name }) => name));
    const table = nameTable(self);
    // A name that the player made up is kept, with a number.
    renameCharacter(draft, {
      id,
      name: isListedName(table, self.name)
        ? rollVillagerName(table, taken, chance)
        : unusedName(self.name.slice(0, 68), taken),
    });
    lines.push(`The party has a ${self.name} already, so the newcomer gets another name`);
  }
  // The residents' bonds meant the one who had the name first.
  for (const { id, bond } of residents) draft.update(Character, id, { bond });

  const living = livingCharactersIn(draft, party);
  const handedIn = new Set(draft.all(PlayerLink).flatMap(({ rolled }) => rolled));
  let aimed = false;
  for (const origin of draft.all(VillagerOrigin)) {
    const self = living.find(({ id }) => id === origin.character);
    if (!self || self.level > 0 || self.bond !== origin.worded || !handedIn.has(self.id)) continue;
    const kept = origin.named.map((id) =>
      (draft.find(Character, id) ?? self).player === self.player ? '' : id,
    );
    if (kept.includes('') && living.some(({ id, player }) => player !== self.player && !kept.includes(id))) {
      writeBond(draft, origin, origin.bond, kept, chance);
      aimed = true;
    }
  }
  return aimed ? [...lines, 'Bonds are aimed at other players’ villagers'] : lines;
}
