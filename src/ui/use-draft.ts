import { useState } from 'preact/hooks';
import { readLocal, writeLocal } from '../store/device-storage';

/** State for a half-filled form, which survives a restart. Setting it to undefined starts afresh. */
export function useDraft<T>(key: string, initial: T): [T, (value: T | undefined) => void] {
  const [held, hold] = useState<{ key: string; value: T | undefined }>();
  const value = held?.key === key ? (held.value ?? initial) : readLocal(`draft:${key}`, initial);
  return [
    value,
    (next) => {
      writeLocal(`draft:${key}`, next);
      hold({ key, value: next });
    },
  ];
}
