import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { sharedRecaps } from '../rules/sessions';
import './sessions.css';

export default function SharedRecapRow(): VNode | null {
  const [last] = sharedRecaps(records);
  if (!last) return null;
  return (
    <Row
      class="feature sessions-row"
      icon="gi:bookmarklet"
      title={`Last time · ${last.title}`}
      detail={joinParts(...last.lines)}
      to="/recaps"
    />
  );
}
