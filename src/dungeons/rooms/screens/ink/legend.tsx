import { type Box, boxAround, INK, type LegendEntry } from '../../../../ui';
import type { Chart } from '../../rules/chart';
import { Badge, Bar, GREEN, HIDDEN_DASHES, MARKS } from './symbols';

export function chartBounds({ chambers, corridors }: Chart): Box {
  const ends = corridors.map(({ to }) => to);
  return boxAround([...chambers, ...ends], { x: 42, y: 44 });
}

/** The rooms' names, then only the symbols that this map uses. */
export function legendOf({ chambers, corridors }: Chart): LegendEntry[][] {
  const at = { x: 0, y: 0 };
  const doors = new Map(corridors.map(({ name, icon }) => [name, icon]));
  const symbols = [...doors].map(
    ([name, icon]): LegendEntry => [<Badge key={name} {...at} icon={icon} />, name],
  );
  if (corridors.some(({ shut, opened }) => shut && !opened))
    symbols.push([<Bar key="bar" x={-7} y={0} facing={0} />, 'Shut on this side']);
  if (corridors.some(({ opened }) => opened))
    symbols.push([<Badge key="open" {...at} fill={GREEN} />, 'Opened']);
  if (corridors.some(({ hidden }) => hidden))
    symbols.push([
      <path
        key="hidden"
        d="M-8 -4h16M-8 4h16"
        stroke={INK}
        stroke-width="1.8"
        stroke-dasharray={HIDDEN_DASHES}
      />,
      'Hidden passage',
    ]);
  for (const mark of new Set(chambers.flatMap(({ marks }) => marks)))
    symbols.push([<Badge key={mark} {...MARKS[mark]} {...at} />, MARKS[mark].name]);
  const rooms = [...chambers]
    .sort((a, b) => a.card - b.card)
    .map(({ numeral, name }): LegendEntry => [numeral, name]);
  return [rooms, symbols];
}
