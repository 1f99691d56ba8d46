import { useState } from 'preact/hooks';
import { readLocal, writeLocal } from '../store';

/** State for a half-filled form, which survives a restart. Setting it to undefined resets it. */
export function useDraft<T>(key: string, initial: T): [T, (value: T | undefined) => void] {
  const [draft, setDraft] = useState<{ key: string; value: T | undefined }>();
  const value = draft?.key === key ? (draft.value ?? initial) : readLocal(`draft:${key}`, initial);
  return [
    value,
    (next) => {
      writeLocal(`draft:${key}`, next);
      setDraft({ key, value: next });
    },
  ];
}
