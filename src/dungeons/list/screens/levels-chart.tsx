import { Fragment, type VNode } from 'preact';
import { records } from '../../../store/client';
import { classes } from '../../../ui/classes';
import { Row } from '../../../ui/row';
import { Dungeon } from '../../tarot/records';
import { listingOf } from '../../tarot/rules/dungeon';
import type { Level } from '../../tarot/rules/levels';
import { isOutside, type Landing, OUTSIDE, routeTo } from '../../tarot/rules/links';
import type { Chart, Rung } from '../chart';

function Floor({ id, depth }: Level): VNode | null {
  const where = depth === 0 ? 'Above ground' : `Depth ${depth}`;
  if (isOutside(id))
    return <Row class="feature" icon={OUTSIDE[id].icon} title={OUTSIDE[id].name} detail={where} />;
  const dungeon = records.find(Dungeon, id);
  if (!dungeon) return null;
  const listing = listingOf(records, dungeon);
  const detail = [where, listing.detail, dungeon.party && 'the party is here'].filter(Boolean).join(' · ');
  return <Row class="feature" {...listing} detail={detail} />;
}

const endName = ({ name, roomName }: Landing): string => roomName ?? name;

function Step({ rung: { crossing, row, topRow, lane }, lanes }: { rung: Rung; lanes: number }): VNode {
  const { from, to, icon, text, link } = crossing;
  return (
    <>
      <span
        class={classes('levels-rail', !link && 'gate')}
        style={{ gridRow: `${topRow} / ${row + 1}`, width: `${(100 * (lanes - lane)) / lanes}%` }}
      />
      <div class="levels-step" style={{ gridRow: `${row}` }}>
        <Row
          icon={icon}
          title={text}
          detail={`${endName(from)} to ${endName(to)}`}
          label={`${text} from ${from.title} to ${to.title}`}
          to={routeTo(to.room ? to : from)}
        />
      </div>
    </>
  );
}

/** A section through the underworld, with the City on top. */
export function LevelsChart({ chart: { floors, lanes } }: { chart: Chart }): VNode {
  return (
    <section class="levels-chart" aria-label="Chart" style={{ '--lanes': lanes }}>
      {floors.map(({ id, depth, row, rungs }) => (
        <Fragment key={id}>
          {rungs.map((rung) => (
            <Step key={rung.crossing.id} rung={rung} lanes={lanes} />
          ))}
          <div class={classes('levels-floor', id === 'city' && 'city')} style={{ gridRow: `${row}` }}>
            <Floor id={id} depth={depth} />
          </div>
        </Fragment>
      ))}
    </section>
  );
}
