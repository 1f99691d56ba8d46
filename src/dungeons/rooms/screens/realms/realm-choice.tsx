import type { VNode } from 'preact';
import { BOOKS } from '../../../../content/books';
import { localSignal, records } from '../../../../store';
import { Button, Choice } from '../../../../ui';
import { realmList } from '../../rules/realms';
import './realms.css';

const wanted = localSignal('tarot/realm', 'weird');

export function chooseRealm(id: string): void {
  wanted.value = id;
}

/** The realm of the next deal: the last one chosen, if this campaign has it. */
export function chosenRealm(): string {
  return realmList(records).find(({ id }) => id === wanted.value)?.id ?? 'weird';
}

export function RealmChoice(): VNode {
  const realms = realmList(records);
  const value = chosenRealm();
  const realm = realms.find(({ id }) => id === value);
  return (
    <div class="realm-choice">
      <Choice
        label="Realm"
        hideLabel
        options={realms.map(({ id, name }) => [id, name] as const)}
        value={value}
        onChoose={chooseRealm}
      />
      <div class="field-row realm-about">
        <p>
          {realm?.about} <small class="muted">{realm && BOOKS[realm.book]}</small>
        </p>
        <Button look="quiet" to="/realms">
          Realms
        </Button>
      </div>
    </div>
  );
}
