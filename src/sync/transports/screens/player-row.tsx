import type { VNode } from 'preact';
import { type Character, portraitPath } from '../../../characters';
import { records } from '../../../store';
import { Portrait, Row } from '../../../ui';

interface PlayerRowProps {
  title: string;
  villagers: readonly Character[];
  onClick: () => void;
}

/** Who would travel in a parcel. */
export function PlayerRow({ title, villagers, onClick }: PlayerRowProps): VNode {
  const faces = villagers
    .filter(({ buried }) => !buried)
    .map(({ id, name, icon, death }) => (
      <span key={id}>
        {death === undefined ? (
          <Portrait icon={icon} path={portraitPath(records, id)} />
        ) : (
          <Portrait icon="gi:death-skull" />
        )}
        {name}
        {death !== undefined && ' (dead)'}
      </span>
    ));
  return (
    <Row
      icon="gi:trade"
      title={title}
      detail={<span class="share-faces">{faces.length > 0 ? faces : 'No one living'}</span>}
      onClick={onClick}
    />
  );
}
