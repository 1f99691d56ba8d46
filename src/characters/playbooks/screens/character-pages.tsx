import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { records } from '../../../store';
import { PrintedPage } from '../../../ui';
import type { Character } from '../../party/records';
import { paginate, printedEntries } from '../rules/entries';
import { Playbook } from './playbook';

/** Someone with a class: their playbook, then all that they know and carry, on as many pages as it takes. */
export function characterPages(character: Character): VNode[] {
  return paginate(printedEntries(records, character)).map((entries, page) => (
    <PrintedPage key={`${character.id}/${page}`} class="playbooks-character">
      {page === 0 ? <Playbook villager={character} /> : <h2>{character.name}, continued</h2>}
      {entries.map(({ heading, name, text }, place) => (
        <section key={place}>
          {heading !== entries[place - 1]?.heading && <h2>{heading}</h2>}
          <p>
            {name && <b>{name}. </b>}
            {text}
          </p>
        </section>
      ))}
      <small>{BOOKS.dw}</small>
    </PrintedPage>
  ));
}
