import type { ComponentChildren, VNode } from 'preact';
import type { BookMonster } from '../engine';
import { GameTags } from './game-text';
import { Icon } from './icon';
import { NoteText } from './note-text';
import './styles/stat-block.css';

/** A monster as the books set it out. `children` go at its foot, such as a button that starts a fight. */
export function StatBlock({
  monster,
  children,
}: {
  monster: BookMonster;
  children?: ComponentChildren;
}): VNode {
  const { name, tags, attack, damage, attackTags, hp, armor, qualities, description, instinct, moves } =
    monster;
  return (
    <article class="card stat-block" aria-label={name}>
      <header>
        <div>
          <h2>{name}</h2>
          {tags.length > 0 && (
            <small>
              <GameTags tags={tags} glossary="Monster tags" />
            </small>
          )}
        </div>
        {hp !== undefined && (
          <p>
            <b>{hp}</b> <small>HP</small>
          </p>
        )}
        {armor !== undefined && (
          <p>
            <b>{armor}</b> <small>Armor</small>
          </p>
        )}
      </header>
      {(attack || damage) && (
        <p class="stat-block-attack">
          <Icon name="gi:crossed-swords" />
          <span>
            {attack} <b>{damage}</b>{' '}
            {attackTags.length > 0 && (
              <small>
                <GameTags tags={attackTags} />
              </small>
            )}
          </span>
        </p>
      )}
      {description && (
        <div class="stat-block-prose">
          <NoteText text={description} terms />
        </div>
      )}
      {qualities.length > 0 && (
        <p>
          <small>Special</small> {qualities.join('; ')}
        </p>
      )}
      {instinct && (
        <p>
          <small>Instinct</small> {instinct}
        </p>
      )}
      {moves.length > 0 && (
        <ul>
          {moves.map((move) => (
            <li key={move}>{move}</li>
          ))}
        </ul>
      )}
      {children}
    </article>
  );
}
