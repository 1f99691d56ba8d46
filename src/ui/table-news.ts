import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

/** What the live link has to tell, such as a player's roll. It has the notice's row while there is no notice. */
export const tableNews = signal<ComponentChildren>(null);
