import type { VNode } from 'preact';
import { EncounterButtons } from './encounter-buttons';
import './bestiary.css';

/** `id` comes from `creatureSlotId`. */
export default function CreaturePanel({ id }: { id: string }): VNode {
  return (
    <div class="cluster bestiary-creature">
      <EncounterButtons source={JSON.parse(id)} />
    </div>
  );
}
