import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { Row } from '../../../ui';
import type { Person } from '../records';
import { personPath, personSummary } from '../rules/people';

export function PersonRow({ person }: { person: Person }): VNode {
  return (
    <Row
      icon={person.dead ? 'gi:tombstone' : 'gi:cowled'}
      title={person.name}
      detail={joinParts(personSummary(records, person), person.met && 'Met')}
      to={personPath(person)}
    />
  );
}
