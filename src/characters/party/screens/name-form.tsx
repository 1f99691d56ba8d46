import type { ComponentChildren, VNode } from 'preact';
import { Button, Input, useDraft } from '../../../ui';

interface NameFormProps {
  /** The key under which half-typed text is kept. */
  id: string;
  label: string;
  verb: string;
  /** Calls `clear` once the name is accepted, so that a refusal loses nothing. */
  onName: (name: string, clear: () => void) => void;
  /** What to offer under the box for the text so far. */
  suggest?: (text: string, clear: () => void) => ComponentChildren;
}

/** Makes something new from its name alone. */
export function NameForm({ id, label, verb, onName, suggest }: NameFormProps): VNode {
  const [name, setName] = useDraft(id, '');
  const clear = (): void => setName(undefined);
  const submit = (): void => onName(name, clear);
  return (
    <>
      <div class="field-row party-name-form">
        <Input label={label} hideLabel placeholder={label} value={name} onInput={setName} onEnter={submit} />
        <Button icon="plus" onClick={submit}>
          {verb}
        </Button>
      </div>
      {suggest?.(name, clear)}
    </>
  );
}
