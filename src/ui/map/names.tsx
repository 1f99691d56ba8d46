import type { VNode } from 'preact';
import { classes } from '../classes';
import './key.css';

interface MapNamesProps {
  names: [number: string, name: string][];
  class?: string;
}

/** The names of a map's numbered places, in a list that scrolls. */
export function MapNames({ names, class: more }: MapNamesProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ul class={classes('map-names', more)} aria-label="Names" tabIndex={0}>
      {names.map(([number, name]) => (
        <li key={number}>
          <b>{number}</b> {name}
        </li>
      ))}
    </ul>
  );
}
