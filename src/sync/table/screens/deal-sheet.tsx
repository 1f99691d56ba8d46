import type { VNode } from 'preact';
import { activeParty, bankOf, drawReplacement, MusterPlan, muster } from '../../../characters';
import { act, records } from '../../../store';
import { Button, Row, Sheet, sheet } from '../../../ui';
import { linkedPlayers } from '../state';

const handle = sheet('deal');

export default function DealSheet(): VNode {
  const { each } = records.one(MusterPlan);
  const tallies = bankOf(records, activeParty(records)?.id ?? '');
  return (
    <Sheet of={handle} title="Deal villagers">
      <div class="rows">
        {linkedPlayers.value.map((player) => {
          const tally = tallies.find((one) => one.player === player);
          return (
            <Row key={player} title={player} detail={tally ? `${tally.living} alive` : 'No one yet'}>
              {tally ? (
                <Button
                  label={`Draw one from the bank for ${player}`}
                  onClick={() => act(drawReplacement, player)}
                >
                  Draw one
                </Button>
              ) : (
                <Button
                  label={`Deal ${each} to ${player}`}
                  onClick={() => act(muster, { players: [player], each })}
                >
                  Deal {each}
                </Button>
              )}
            </Row>
          );
        })}
      </div>
    </Sheet>
  );
}
