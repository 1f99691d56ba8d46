import type { VNode } from 'preact';
import { BOOKS } from '../../../../content/books';
import { act, records } from '../../../../store';
import { go, Row, Screen } from '../../../../ui';
import { startRealm } from '../../rules/realm-edits';
import { realmList } from '../../rules/realms';
import './realms.css';

export default function RealmsScreen(): VNode {
  const start = (): void => act(startRealm, undefined, ({ realm }) => go(`/realms/${realm}`));
  return (
    <Screen
      title="Realms"
      back="/dungeons"
      class="realm-page"
      button={{ text: 'Start from blank', icon: 'plus', onClick: start }}
    >
      <p class="muted">
        A realm says what the cards mean: 21 rooms, 10 passages and 21 events. Open one to read it, or to copy
        it and make it yours.
      </p>
      <div class="grid">
        {realmList(records).map(({ id, name, about, book }) => (
          <Row
            key={id}
            class="feature"
            icon={id === 'abbey' ? 'gi:beehive' : book === 'gm' ? 'gi:quill-ink' : 'gi:magic-portal'}
            title={name}
            detail={`${about} (${BOOKS[book]})`}
            to={`/realms/${id}`}
          />
        ))}
      </div>
    </Screen>
  );
}
