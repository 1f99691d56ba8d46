import type { ComponentChildren, VNode } from 'preact';
import { BOOKS, cite } from '../../../content/books';
import { moves as FUNNEL_MOVES } from '../../../content/funnel-world/moves/moves';
import { ABILITIES, capitalised, grouped, modifierFor, RACES, range, signed } from '../../../engine';
import { records } from '../../../store';
import { classes, Icon, Portrait } from '../../../ui';
import { classOf } from '../../advancement/rules/advance';
import { armorOf } from '../../moves/rules/armor';
import { ABILITY_NAMES, type Character, Item } from '../../party/records';
import { currentLuck, DEBILITIES, VILLAGER_DAMAGE } from '../../party/rules/abilities';
import { portraitPath } from '../../party/rules/portrait';
import { raceMove } from '../../party/rules/villager-moves';
import { cantripsOf, gearSummary, typeScale } from '../rules/playbook';

const RULED_LINES = 24;
const STARTING_MOVE = FUNNEL_MOVES.find(({ id }) => id === 'funnel/know-your-stuff');

/** A quarter of a page. With no villager it is a blank to fill in. */
export function Playbook({ villager }: { villager?: Character }): VNode {
  const gear = villager ? records.where(Item, 'owner', villager.id) : [];
  const traits = [villager?.looks, villager?.personality].filter(Boolean).join(', ');
  const level = villager?.level ?? 0;
  const coins = villager?.coins ? `Coins ${grouped(villager.coins)}. ` : '';
  // The gear of someone with a class is listed beside the playbook.
  const carried = coins + (level > 0 ? '' : gearSummary(gear));
  const { name = '', occupation = '', calling = '', gender = '', player = '', bond = '' } = villager ?? {};
  const moves = villager ? cantripsOf(villager) : [];
  // The header's columns are narrow and its type is large, so its text counts four times.
  const header = [name, occupation, calling, gender, player].join('').repeat(4);
  return (
    <article
      class="playbook"
      style={{ '--type-scale': typeScale([header, traits, bond, carried, ...moves]) }}
    >
      <header>
        <div class="playbook-portrait">
          {villager ? (
            <Portrait icon={villager.icon} path={portraitPath(records, villager.id)} />
          ) : (
            <small>Portrait</small>
          )}
        </div>
        <div>
          <Blank label="Name" class="playbook-name">
            {name}
          </Blank>
          <div class="playbook-pair">
            <Blank label="Occupation">{occupation}</Blank>
            <Blank label="Gender">{gender}</Blank>
          </div>
          <div class="playbook-pair">
            <Blank label="Player">{player}</Blank>
            <Blank label="Alignment">
              {villager && level > 0 ? classOf(records, villager.id)?.alignment : 'Undeclared'}
            </Blank>
          </div>
        </div>
      </header>
      {calling && <Blank label="Class">{calling}</Blank>}
      <Blank label="Traits">{traits}</Blank>
      <Scores villager={villager} />
      <div class="playbook-figures">
        <Figure label="Level">{level}</Figure>
        <Figure label="XP">{villager?.xp || ''}</Figure>
        <Figure label="Damage">d{villager?.damage ?? VILLAGER_DAMAGE}</Figure>
        <Figure label="Armor">{villager && armorOf(records, villager.id)}</Figure>
        <Figure label="Load" note={!villager && 'STR+4'}>
          {villager?.load}
        </Figure>
        <Figure label="Max HP" note={!villager && 'Con. ÷ 4'}>
          {villager?.maxHp}
        </Figure>
        <Figure label="HP now">{villager && villager.hp < villager.maxHp && villager.hp}</Figure>
        <Figure label="Luck now">{villager && villager.luckSpent > 0 && currentLuck(villager)}</Figure>
      </div>
      <Ruled label="Bond" class="playbook-bond">
        {bond}
      </Ruled>
      <Ruled label="Gear" class="playbook-gear">
        {carried}
      </Ruled>
      {(level === 0 || occupation) && <Moves villager={villager} />}
      <footer>
        {cite({ book: 'funnel', page: 'villager playbook' })}
        {level > 0 && `; ${BOOKS.dw}`}
      </footer>
    </article>
  );
}

interface FieldProps {
  label: string;
  class?: string;
  children?: ComponentChildren;
}

function Blank({ label, class: name, children }: FieldProps): VNode {
  return (
    <p class={classes('playbook-blank', name)}>
      <small>{label}</small>
      <span>{children}</span>
    </p>
  );
}

function Figure({ label, note, children }: FieldProps & { note?: string | false }): VNode {
  return (
    <p>
      <small>{label}</small>
      <b>{children}</b>
      {note && <small>{note}</small>}
    </p>
  );
}

function Ruled({ label, class: name, children }: FieldProps): VNode {
  return (
    <div class={classes('playbook-ruled', name)}>
      <div class="playbook-rules">
        {range(1, RULED_LINES).map((line) => (
          <div key={line} />
        ))}
      </div>
      <p>
        <b>{label}</b> {children}
      </p>
    </div>
  );
}

function Tick({ on }: { on: boolean | undefined }): VNode {
  return <span class="playbook-tick">{on && <Icon name="check" />}</span>;
}

/** Modifiers are printed before any debility, whose box takes 1 from them. */
function Scores({ villager }: { villager?: Character }): VNode {
  return (
    <div class="playbook-scores">
      {[...ABILITIES, 'luc' as const].map((ability) => {
        const score = villager?.[ability];
        const debility = DEBILITIES[ability];
        const currentScore = villager && score && ability === 'luc' ? currentLuck(villager) : score;
        return (
          <p key={ability}>
            <span>{ABILITY_NAMES[ability]}</span>
            <span class="playbook-score">{score}</span>
            <small>{ability.toUpperCase()}</small>
            <b class="playbook-score">{currentScore !== undefined && signed(modifierFor(currentScore))}</b>
            <span>
              <Tick on={villager?.[debility]} /> {capitalised(debility)}{' '}
              <small>−1 {ability.toUpperCase()}</small>
            </span>
          </p>
        );
      })}
    </div>
  );
}

function Moves({ villager }: { villager?: Character }): VNode {
  return (
    <div class="playbook-moves">
      {villager &&
        cantripsOf(villager).map((cantrip) => (
          <p key={cantrip}>
            <b>Cantrip.</b> {cantrip}
          </p>
        ))}
      <p>
        <b>{STARTING_MOVE?.name}.</b> {STARTING_MOVE?.text}
      </p>
      {RACES.filter((race) => raceMove(race) && (!villager || villager.race === race)).map((race) => (
        <p key={race}>
          <Tick on={Boolean(villager)} /> <b>{raceMove(race)?.name}.</b> {raceMove(race)?.text}
        </p>
      ))}
    </div>
  );
}
