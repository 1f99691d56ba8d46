import type { VNode } from 'preact';
import { records } from '../../../store';
import { Character } from '../../party/records';
import { GraduationSheet } from './graduation-sheet';
import { LevelUpSheet } from './level-up-sheet';

export default function LevelSheet({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  return character.level === 0 ? (
    <GraduationSheet character={character} />
  ) : (
    <LevelUpSheet character={character} />
  );
}
