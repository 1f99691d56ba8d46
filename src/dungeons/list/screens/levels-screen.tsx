import type { VNode } from 'preact';
import { records } from '../../../store';
import { EmptyState, Row, Screen } from '../../../ui';
import { levelConnectionsOf, levelsOf } from '../../rooms/rules/levels';
import { routeTo } from '../../rooms/rules/links';
import { layOutLevels } from '../chart';
import { LevelsChart } from './levels-chart';
import './levels.css';

export default function LevelsScreen(): VNode {
  const connections = levelConnectionsOf(records);
  const levels = levelsOf(records, connections);
  return (
    <Screen title="Levels" back="/dungeons" button={{ text: 'Deal', icon: 'gi:card-random', to: '/deal' }}>
      {levels.length === 1 ? (
        <EmptyState icon="gi:stairs" title="Only the City, so far">
          Deal a dungeon, and link its rooms to other levels. They are charted here by depth.
        </EmptyState>
      ) : (
        <div class="panes">
          <LevelsChart chart={layOutLevels(levels, connections)} />
          <section aria-label="Every link">
            <h2 class="heading">Every link</h2>
            {connections.length === 0 ? (
              <p class="muted">None yet. Choose a room on any map, then Link to another level.</p>
            ) : (
              <div class="rows">
                {connections.map(({ id, icon, text, from, to }) => (
                  <Row
                    key={id}
                    icon={icon}
                    title={from.title}
                    detail={`${text} to ${to.title}`}
                    to={routeTo(from)}
                  />
                ))}
              </div>
            )}
          </section>
        </div>
      )}
    </Screen>
  );
}
