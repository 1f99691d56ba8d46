import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Campaign } from '../../engine';
import { records } from '../../store';
import { IconButton, isPlayer, Row, Screen } from '../../ui';
import type { OfflineStatus } from '../offline';
import { applyUpdate, offlineStatus, repairOfflineFiles, waitingUpdate } from '../offline';
import { panelsFor, rememberHomeCards } from '../shell/panels';
import { wasUpdated } from '../updates';
import { InstallHint } from './install-hint';
import { Tools } from './tools';
import { Welcome } from './welcome';
import './home.css';

const STATUS_TEXT: Record<OfflineStatus, string> = {
  checking: 'Getting ready for offline play…',
  ready: 'Ready offline',
  incomplete: 'Not ready offline',
  unavailable: 'Saves here, but needs HTTPS to work offline',
};

export function HomeScreen(): VNode {
  const player = isPlayer.value;
  const inPlay = panelsFor(player ? 'player-home' : 'home', '');
  useEffect(() => rememberHomeCards(inPlay), [inPlay.length]);
  const title = player ? 'Your characters' : records.one(Campaign).name;
  return (
    <Screen
      title={title}
      class={player ? undefined : 'home'}
      result={player && records.holds('character') && panelsFor('roll', '')}
    >
      <p class="home-readiness" data-readiness={offlineStatus.value}>
        {STATUS_TEXT[offlineStatus.value]}
      </p>
      <div class="home-play">
        <InstallHint />
        {offlineStatus.value === 'incomplete' && (
          <Row
            class="feature"
            icon="again"
            title="Repair"
            detail="Fetch the missing files while online"
            onClick={repairOfflineFiles}
          />
        )}
        {waitingUpdate.value && (
          <Row
            class="feature"
            icon="again"
            title="Update"
            detail="A new version is ready"
            onClick={applyUpdate}
          />
        )}
        {wasUpdated.value && (
          <Row class="rows" title="Rushlight was updated" detail="Update the table’s other devices too">
            <IconButton icon="close" label="Dismiss the news" onClick={() => (wasUpdated.value = false)} />
          </Row>
        )}
        {inPlay}
        {inPlay.length === 0 && <Welcome />}
      </div>
      {!player && <Tools />}
    </Screen>
  );
}
