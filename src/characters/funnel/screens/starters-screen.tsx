import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { STARTERS } from '../../../content/funnel-world/starters/starters';
import { counted, type Starter } from '../../../engine';
import { act, records } from '../../../store';
import { Button, go, Icon, IconButton, Row, Screen } from '../../../ui';
import { Funnel, OwnStarter } from '../records';
import { funnelInPlay, resumeFunnel, startFunnel } from '../rules/play';
import { removeFunnel, starterOf, writeStarter } from '../rules/starters';
import { References } from './references';

const openFunnel = (): void => go('/funnel');

export function openNewStarter(from?: string): void {
  act(writeStarter, from, ({ id }) => go(`/funnel/starters/${id}`));
}

export default function StartersScreen(): VNode {
  const funnels = [...records.all(Funnel)].reverse();
  return (
    <Screen title="Funnel starters" back={funnelInPlay(records) ? '/funnel' : '/'}>
      <div class="grid funnel-starters">
        {[...STARTERS, ...records.all(OwnStarter)].map((starter) => (
          <StarterCard key={starter.id} starter={starter} />
        ))}
      </div>
      <div class="panes">
        <div class="rows">
          <Row
            icon="gi:quill-ink"
            title="Write your own"
            detail="Begin with a blank starter"
            onClick={() => openNewStarter()}
          />
          <Row icon="gi:pitchfork" title="Muster villagers" detail="Somebody has to go in" to="/muster" />
          <Row
            icon="gi:checklist"
            title="Filling a funnel"
            detail="Motivation, villager bank, class opportunities"
            to="/funnel/checklist"
          />
        </div>
        <References />
      </div>
      {funnels.length > 0 && <h2 class="heading">Your runs</h2>}
      {funnels.length > 0 && (
        <div class="rows">
          {funnels.map(({ id, starter, playing, answers, ticks }) => {
            const title = starterOf(records, starter)?.title;
            const detail = `${playing ? 'In play' : 'Set aside'} · ${counted(answers.length, 'answer')} · ${counted(ticks.length, 'tick')}`;
            return (
              <Row
                key={id}
                title={title}
                detail={detail}
                onClick={() => (playing ? openFunnel() : act(resumeFunnel, id, openFunnel))}
              >
                <IconButton
                  icon="remove"
                  caption="Delete"
                  label={`Delete this run of ${title}`}
                  onClick={() => act(removeFunnel, id)}
                />
              </Row>
            );
          })}
        </div>
      )}
    </Screen>
  );
}

function StarterCard({ starter }: { starter: Starter }): VNode {
  const { id, title, hook, icon = 'gi:quill-ink', source } = starter;
  return (
    <article class="card funnel-starter">
      <Icon name={icon} />
      <div>
        <h2>{title}</h2>
        <p>{hook}</p>
        <small class="muted">{source ? cite(source) : 'Your own'}</small>
      </div>
      <div class="cluster">
        {!source && (
          <Button look="quiet" label={`Edit ${title}`} to={`/funnel/starters/${id}`}>
            Edit
          </Button>
        )}
        <Button look="quiet" label={`Copy ${title}`} onClick={() => openNewStarter(id)}>
          Copy
        </Button>
        <Button label={`Start ${title}`} onClick={() => act(startFunnel, id, openFunnel)}>
          Start
        </Button>
      </div>
    </article>
  );
}
