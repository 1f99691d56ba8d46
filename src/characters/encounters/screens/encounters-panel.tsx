import { Fragment, type VNode } from 'preact';
import { act, records } from '../../../store';
import { Button, NoteText, Row, sheet } from '../../../ui';
import { Foe } from '../../party/records';
import { encounterDetail, encountersIn, encounterTitle, groupsOf } from '../rules/describe';
import { addEncounter, saveFight } from '../rules/encounters';
import { fightEncounter } from './fight-encounter';
import './encounters.css';

const open = ({ id }: { id: string }): void => sheet('encounter').open(id);

export default function EncountersPanel({ id: owner }: { id: string }): VNode {
  return (
    <section class="encounters" aria-label="Encounters">
      {encountersIn(records, owner).map((encounter) => {
        const title = encounterTitle(records, encounter);
        const verb = encounter.fought ? 'Fight again' : 'Fight';
        return (
          <Fragment key={encounter.id}>
            <Row
              icon="gi:crossed-swords"
              title={title}
              detail={encounterDetail(records, encounter)}
              onClick={() => open(encounter)}
            >
              {groupsOf(records, encounter.id).length > 0 && (
                <Button
                  look={encounter.fought ? 'quiet' : 'main'}
                  label={`${verb}: ${title}`}
                  onClick={() => fightEncounter(encounter.id)}
                >
                  {verb}
                </Button>
              )}
            </Row>
            {encounter.notes && <NoteText text={encounter.notes} />}
          </Fragment>
        );
      })}
      <div class="cluster">
        <Button look="quiet" icon="plus" onClick={() => act(addEncounter, { owner }, open)}>
          Add an encounter
        </Button>
        {records.all(Foe).length > 0 && (
          <Button look="quiet" onClick={() => act(saveFight, owner, open)}>
            Save the fight here
          </Button>
        )}
      </div>
    </section>
  );
}
