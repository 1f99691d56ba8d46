import { Fragment, type VNode } from 'preact';
import { Button, Choice, Icon, isPlayer, param, Screen } from '../../ui';
import { GM_STEPS, type HelpStep, KEYS, PLAYER_STEPS } from './evening';
import './help.css';

const reader = param('for');
const READERS = [
  [false, 'For the GM'],
  [true, 'For a player'],
] as const;

export default function HelpScreen(): VNode {
  const forPlayer = isPlayer.value || reader.value === 'player';
  return (
    <Screen title="Help" back="/">
      <p class="help-lead">
        Rushlight keeps the characters, dice, rules and maps for Dungeon World and its funnels, with no
        network. An evening goes like this.
      </p>
      {!isPlayer.value && (
        <Choice
          label="Whose evening"
          hideLabel
          options={READERS}
          value={forPlayer}
          onChoose={(player) => reader.set(player ? 'player' : undefined)}
        />
      )}
      <ol class="help-steps">{(forPlayer ? PLAYER_STEPS : GM_STEPS).map(step)}</ol>
      <h2 class="heading">With a keyboard</h2>
      <dl class="card help-keys">
        {KEYS.map(([key, effect]) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
    </Screen>
  );
}

function step({ title, icon, text, links }: HelpStep, at: number): VNode {
  return (
    <li key={title} class="card stack">
      <h2>
        <Icon name={icon} />
        {at + 1}. {title}
      </h2>
      <p>{text}</p>
      <div class="cluster">
        {links.map(([label, to]) => (
          <Button key={to} to={to}>
            {label}
          </Button>
        ))}
      </div>
    </li>
  );
}
