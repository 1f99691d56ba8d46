import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { STEADING_NAMES } from '../../../content/dungeon-world/steadings/tables';
import { LINK_TAGS, SCALE_MEANINGS, STEADING_TAGS } from '../../../content/dungeon-world/steadings/tags';
import { SCALES } from '../../../content/perilous-wilds/fates/steading-tags';
import { capitalised, edit, listed } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, Choice, Row, sheet } from '../../../ui';
import { Place } from '../../places/records';
import { Attack, STEADING_TYPES, Steading, SteadingTag } from '../records';
import { rollLinkedSteading } from '../rules/found';
import { recruitBonuses, supplyBonus } from '../rules/market';
import { SCALE_NAMES, shiftScale, steadingAt, steadingName, tagsOf, tagText } from '../rules/steadings';
import { Questions } from './questions';
import './steadings.css';

const routeOf = (steading: string): string => `/world/place/${records.find(Steading, steading)?.place}`;

function TagRow({ tag }: { tag: SteadingTag }): VNode {
  const { id, name, link, argument, hint } = tag;
  const text = tagText(records, tag);
  const title =
    hint && !link && !argument ? (
      <>
        {name} <i class="muted">({hint}?)</i>
      </>
    ) : (
      text
    );
  return (
    <Row title={title} detail={STEADING_TAGS[name][0]} onClick={() => sheet('steading-tag').open(id)}>
      {link ? (
        <Button to={routeOf(link)} label={`Visit ${steadingName(records, link)}`}>
          Visit
        </Button>
      ) : (
        LINK_TAGS.includes(name) && (
          <Button
            label={`Roll it: ${text}`}
            onClick={() => act(rollLinkedSteading, { tag: id, tables: tablesIn(records) })}
          >
            Roll it
          </Button>
        )
      )}
    </Row>
  );
}

export default function PlacePanel({ id: place }: { id: string }): VNode | null {
  const steading = steadingAt(records, place);
  if (!steading)
    return records.find(Place, place)?.type === 'steading' ? (
      <Button icon="gi:village" onClick={() => sheet('new-steading').open(place)}>
        Give it a size and tags
      </Button>
    ) : null;
  const { id, type, about } = steading;
  const besiegers = records
    .where(Attack, 'on', id)
    .map(({ by }) => (by ? steadingName(records, by) : 'enemies'));
  const market = supplyBonus(records, id);
  return (
    <section class="stack" aria-label="Steading">
      <p>
        A {type}
        {about && ` ${about}`}.
      </p>
      {besiegers.length > 0 && (
        <div class="rows">
          <Row
            icon="gi:crossed-swords"
            title={`Besieged by ${listed(besiegers)}`}
            detail="Until an update of the world ends it"
            to="/world/update"
          />
        </div>
      )}
      <Questions steading={steading} />
      {type !== 'ghost town' && (
        <div class="cluster">
          <Button
            hint={market ? '+1 Market' : undefined}
            onClick={() => sheet('move').open(`dw/supply@@${market}`)}
          >
            Supply
          </Button>
          <Button onClick={() => sheet('recruit').open(recruitBonuses(records, id) || undefined)}>
            Recruit
          </Button>
          <Button to={`/shop?at=${id}`}>Shop</Button>
          <Button onClick={() => sheet('buy-rations').open(id)}>Buy rations</Button>
        </div>
      )}
      {SCALE_NAMES.map((scale) => {
        const [level, steps, title] = [steading[scale], SCALES[scale], capitalised(scale)];
        const step = (by: number): VNode => (
          <Button
            everyTap
            label={`${by > 0 ? 'Raise' : 'Lower'} ${title}`}
            disabled={!steps[level + by]}
            onClick={() => act(shiftScale, { steading: id, scale, by })}
          >
            {by > 0 ? '+' : '−'}
          </Button>
        );
        return (
          <div key={scale} class="steadings-scale">
            <div>
              {title}: <b>{steps[level]}</b>
              <span aria-hidden="true">
                {steps.map((name, index) => (
                  <i key={name} class={index <= level ? 'on' : ''} />
                ))}
              </span>
              <small class="muted">{SCALE_MEANINGS[scale][level]}</small>
            </div>
            {step(-1)}
            {step(1)}
          </div>
        );
      })}
      <div class="rows">
        {tagsOf(records, id).map((tag) => (
          <TagRow key={tag.id} tag={tag} />
        ))}
        {records.where(SteadingTag, 'link', id).map((tag) => (
          <Row
            key={tag.id}
            title={`${tag.name} from ${steadingName(records, tag.steading)}`}
            to={routeOf(tag.steading)}
          />
        ))}
      </div>
      <Button onClick={() => sheet('steading-tag').open(id)}>Add a steading tag</Button>
      <Choice<Steading['type']>
        label="Size"
        value={type}
        options={[...STEADING_TYPES, 'ghost town' as const].map((size) => [size, capitalised(size)] as const)}
        onChoose={(size) =>
          act(edit(Steading, id, { type: size }, `${steadingName(records, id)} is a ${size}`))
        }
      />
      <small class="muted">{cite(STEADING_NAMES)}</small>
    </section>
  );
}
