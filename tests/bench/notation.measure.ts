import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { test } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { bundled } from './bundled';
import { compareRates } from './compare';

test('parse and roll', async () => {
  const { rollDice } = await bundled<typeof import('../../src/engine/dice/roll')>('src/engine/dice/roll.ts');
  const chance = seededChance('bench');
  compareRates(
    'Parse and roll 4d6kh3+2, against rpg-dice-roller',
    () => rollDice('4d6kh3+2', chance).total,
    () => new DiceRoll('4d6kh3+2').total,
    10,
  );
});
