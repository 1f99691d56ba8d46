import type { VNode } from 'preact';
import { capitalised } from '../../../engine';
import { Button, IconButton, Stepper } from '../../../ui';
import { RATE_LIMIT, SPEED_LIMIT } from '../records';
import { type Entrant, rateOf, type Setup } from '../rules/setup';

interface EntrantCardProps {
  entrant: Entrant;
  setup: Setup;
  onChange: (entrants: Entrant[]) => void;
}

export function EntrantCard({ entrant, setup: { contest, entrants }, onChange }: EntrantCardProps): VNode {
  const { name, side, speed } = entrant;
  const at = entrants.indexOf(entrant);
  // A typed number and a tap can both come before the next render.
  let current = entrant;
  const change = (patch: Partial<Entrant>): void => {
    current = { ...current, ...patch };
    onChange(entrants.map((other, index) => (index === at ? current : other)));
  };
  const fromSpeed = rateOf({ ...entrant, rate: undefined }, entrants);
  return (
    <div class="surface chase-entrant">
      <div>
        <h2>{name}</h2>
        {contest === 'chase' && (
          <Button
            class={`chase-${side}`}
            label={`${name}: ${side}. Change side`}
            onClick={() => change({ side: side === 'quarry' ? 'pursuer' : 'quarry' })}
          >
            {capitalised(side)}
          </Button>
        )}
        <IconButton
          icon="close"
          label={`Remove ${name}`}
          onClick={() => onChange(entrants.filter((_, index) => index !== at))}
        />
      </div>
      <div>
        <Stepper
          label={`${name}’s Speed`}
          caption="Speed"
          value={speed}
          max={SPEED_LIMIT}
          onChange={(next) => change({ speed: next })}
        />
        <Stepper
          label={`${name}’s DP`}
          caption={entrant.rate === undefined ? 'DP a round' : 'set by you'}
          value={entrant.rate ?? fromSpeed}
          max={RATE_LIMIT}
          onChange={(rate) => change({ rate: rate === fromSpeed ? undefined : rate })}
        />
      </div>
    </div>
  );
}
