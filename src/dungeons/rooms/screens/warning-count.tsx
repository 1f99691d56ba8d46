import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { Button } from '../../../ui';
import type { DungeonPlan } from '../rules/dungeon';
import { warningsOf } from '../rules/warnings';

/** Leads to the editor, at the first room that no passage reaches. */
export function WarningCount({ plan }: { plan: DungeonPlan }): VNode | null {
  const warnings = warningsOf(plan).filter(({ obstacle }) => !obstacle);
  const room = warnings[0]?.room;
  if (!room) return null;
  return (
    <Button
      look="quiet"
      class="tarot-warnings"
      icon="gi:hazard-sign"
      label={counted(warnings.length, 'warning')}
      to={`/tarot/${room.dungeon}/edit?room=${room.id}`}
    >
      {warnings.length}
    </Button>
  );
}
