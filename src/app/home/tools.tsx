import type { VNode } from 'preact';
import { Icon, Pressable } from '../../ui';
import { features } from '../features';

const tools = features.flatMap((feature) => feature.tools ?? []).sort((a, b) => a.order - b.order);

const GROUPS = [
  ['play', 'Play'],
  ['reference', 'Look up'],
  [undefined, 'Campaign'],
] as const;

export function Tools(): VNode {
  return (
    <div class="home-tools">
      {GROUPS.map(([group, heading]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          {tools
            .filter((tool) => tool.group === group)
            .map(({ label, icon, to }) => (
              <Pressable key={to} to={to}>
                <Icon name={icon} />
                {label}
              </Pressable>
            ))}
        </section>
      ))}
    </div>
  );
}
