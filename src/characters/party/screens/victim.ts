import { computed } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { store } from '../../../store';

const picked = computed(() => {
  const last = store.lastOwn.value;
  return last?.topic === 'victim' && !last.undoes && last.detail;
});

/** Whether the last step picked this character as the victim. If so, the element is scrolled to. */
export function useVictim<T extends HTMLElement>(id: string, reveal = false): [RefObject<T | null>, boolean] {
  const ref = useRef<T>(null);
  const victim = picked.value === id;
  useEffect(() => {
    if (victim || reveal) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [victim, reveal]);
  return [ref, victim];
}
