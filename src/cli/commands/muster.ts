import { Character, gearText, Item, MUSTER_LIMIT, muster, raceMove } from '../../characters';
import type { Records } from '../../engine';
import { Campaign, counted, editSingleton, grouped, MemoryStore, modifierFor, signed } from '../../engine';
import { type Command, chanceFor, ROLL_OPTIONS, wholeNumber } from '../command';

interface Villager
  extends Pick<Character, 'name' | 'occupation' | 'race' | 'gender' | 'maxHp' | 'load' | 'damage' | 'bond'> {
  scores: Record<string, number>;
  traits: string[];
  gear: string[];
}

function villagerOf(records: Records, character: Character): Villager {
  const { name, occupation, race, gender, maxHp, load, damage, coins, bond } = character;
  const { str, dex, con, int, wis, cha, luc } = character;
  const scores = { str, dex, con, int, wis, cha, ...(luc && { luc }) };
  const traits = [character.looks, character.personality];
  const gear = records.where(Item, 'owner', character.id).map(gearText);
  if (coins > 0) gear.push(counted(coins, 'coin'));
  return { name, occupation, race, gender, scores, maxHp, load, damage, traits, gear, bond };
}

function sheetOf(villager: Villager): string {
  const scores = Object.entries(villager.scores).map(
    ([ability, score]) => `${ability.toUpperCase()} ${score} (${signed(modifierFor(score))})`,
  );
  const move = raceMove(villager.race);
  return [
    `${villager.name}, ${villager.occupation} (${villager.race}, ${villager.gender.toLowerCase()})`,
    scores.join('  '),
    `HP ${villager.maxHp}  Load ${villager.load}  Damage d${villager.damage}`,
    `Traits: ${villager.traits.join('; ')}`,
    `Gear: ${villager.gear.join('; ') || 'nothing'}`,
    ...(move ? [`${move.name}: ${move.text}`] : []),
    `Bond: ${villager.bond}`,
  ].join('\n  ');
}

export const command: Command = {
  name: 'muster',
  order: 40,
  operand: 'N',
  help: `Roll 1 to ${grouped(MUSTER_LIMIT)} Funnel World villagers`,
  options: { luck: { help: 'Roll Luck as a seventh score' }, ...ROLL_OPTIONS },
  run(given) {
    const each = wholeNumber(given.operand, 'The number of villagers', 1, MUSTER_LIMIT);
    const store = new MemoryStore(chanceFor(given));
    store.act(editSingleton(Campaign, { luck: given.switches.has('luck') }, 'Luck'), undefined);
    store.act(muster, { players: [''], each });
    const villagers = store.all(Character).map((character) => villagerOf(store, character));
    return { json: villagers, text: villagers.map(sheetOf).join('\n\n') };
  },
};
