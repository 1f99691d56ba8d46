import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Button, sheet } from '../../../ui';
import { Character } from '../../party/records';
import { isDying, killCharacter } from '../../party/rules/death';
import { surviveLastBreath } from '../rules/level-up';

export default function LastBreath({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character || character.level === 0 || !isDying(character)) return null;
  return (
    <div class="card stack">
      <h2>{character.name} is dying</h2>
      <p>On 10+ they live. On 7–9 they live only by taking Death’s bargain. On 6− the end is sure.</p>
      <Button look="main" icon="gi:grim-reaper" onClick={() => sheet('move').open(`dw/last-breath@${id}`)}>
        Last Breath
      </Button>
      <div class="cluster">
        <Button onClick={() => act(surviveLastBreath, id)}>Lives, at 1 HP</Button>
        <Button look="danger" onClick={() => act(killCharacter, { id })}>
          Dies
        </Button>
      </div>
    </div>
  );
}
