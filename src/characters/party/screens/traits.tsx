import type { VNode } from 'preact';
import { capitalised, joinParts } from '../../../engine';
import type { Character } from '../records';

export function Traits({ character }: { character: Character }): VNode {
  const { level } = character;
  const traits = joinParts(
    level > 0 ? `Level ${level}` : 'Villager',
    capitalised(character.race),
    character.gender,
    character.looks,
    character.personality,
    `d${character.damage} damage`,
  );
  return <p class="party-traits">{traits}</p>;
}
