import { effect, type Signal } from '@preact/signals';
import { localSignal } from '../store';

export const theme: Signal<'dark' | 'light' | 'device'> = localSignal('theme', 'dark');

export function followTheme(): void {
  const light = matchMedia('(prefers-color-scheme: light)');
  const apply = (): void => {
    const shown = theme.value === 'device' ? (light.matches ? 'light' : 'dark') : theme.value;
    if (document.documentElement.dataset.theme === shown) return;
    document.documentElement.dataset.theme = shown;
    document
      .querySelector('meta[name=theme-color]')
      ?.setAttribute('content', shown === 'light' ? '#f3ead6' : '#16120e');
  };
  effect(apply);
  light.addEventListener('change', apply);
}
