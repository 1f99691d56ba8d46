import type { VNode } from 'preact';
import { act } from '../../../store';
import { Sheet, type SheetHandle, sheet, useDraft } from '../../../ui';
import type { Chase, Runner } from '../records';
import { join } from '../rules/join-leave';
import { notDroppedOut } from '../rules/runners';
import { type Entrant, rematchSetup } from '../rules/setup';
import { AddRunners } from './add-runners';
import { EntrantCard } from './entrant-card';

export const joinSheet: SheetHandle = sheet('join');

export function JoinSheet({ chase, runners }: { chase: Chase; runners: Runner[] }): VNode {
  const [kept, keep] = useDraft<readonly Entrant[]>(`${chase.id}/join`, []);
  const field = rematchSetup(chase, notDroppedOut(runners));
  const setup = { ...field, entrants: [...field.entrants, ...kept] };
  // A typed number and a tap on Join can both come before the next render.
  let entrants = kept;
  const change = (all: readonly Entrant[]): void => {
    entrants = all.slice(field.entrants.length);
    keep(entrants);
  };
  const enter = (): void =>
    act(join, { chase: chase.id, entrants }, () => {
      keep(undefined);
      joinSheet.close();
    });
  return (
    <Sheet of={joinSheet} title="Someone joins" button={{ text: 'Join', onClick: enter }}>
      <AddRunners entrants={setup.entrants} onChange={change} />
      {kept.map((entrant, at) => (
        <EntrantCard key={`${at}/${entrant.name}`} entrant={entrant} setup={setup} onChange={change} />
      ))}
      <small class="chase-note">
        They start with the hindmost of their side, and have a turn this round.
      </small>
    </Sheet>
  );
}
