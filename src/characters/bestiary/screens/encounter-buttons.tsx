import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { builtInTables } from '../../../tools';
import { Button } from '../../../ui';
import { encounterFrom } from '../rules/creatures';
import type { CreatureSource } from '../rules/source';
import { appearingText, openInMaker, startFight } from './buttons';

/** What can be done with the creature that a room or a result names, if it names one. */
export function EncounterButtons({ source }: { source: CreatureSource }): VNode | null {
  const encounter = encounterFrom(records, source, builtInTables);
  if (!encounter) return null;
  const { monster, count, suggested, choices } = encounter;
  return (
    <>
      <Button
        class="bestiary-fight"
        icon="gi:crossed-swords"
        hint={suggested && `Our suggestion: ${suggested}`}
        onClick={() => startFight(monster, count)}
      >
        {joinParts('Fight', appearingText(monster, count))}
      </Button>
      <Button onClick={() => openInMaker(choices)}>Make it a monster</Button>
    </>
  );
}
