import type { ComponentChildren, VNode } from 'preact';
import { NAME_LIMIT } from '../engine';
import { showError } from '../store';
import { IconButton } from './button';
import { Input } from './input';
import { useDraft } from './use-draft';
import './styles/add-field.css';

interface Props {
  id: string;
  /** With its article: "a portent". */
  what: string;
  limit?: number;
  /** Calls `clear` once the text is saved. */
  onAdd: (text: string, clear: () => void) => void;
  children?: ComponentChildren;
}

/** A text box with a button that adds its text to a list. */
export function AddField({ id, what, limit = NAME_LIMIT, onAdd, children }: Props): VNode {
  const [typed, setTyped] = useDraft(`${id}/${what}`, '');
  const add = (): void =>
    typed.trim() ? onAdd(typed.trim(), () => setTyped(undefined)) : showError(`Type ${what} first.`);
  const label = `Type ${what}`;
  return (
    <div class="add-field">
      <Input
        hideLabel
        label={label}
        placeholder={label}
        limit={limit}
        value={typed}
        onInput={setTyped}
        onEnter={add}
      />
      <IconButton icon="plus" caption="Add" label={`Add ${what}`} onClick={add} />
      {children}
    </div>
  );
}
