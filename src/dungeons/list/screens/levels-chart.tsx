import { Fragment, type VNode } from 'preact';
import { records } from '../../../store';
import { classes, Row } from '../../../ui';
import { Dungeon } from '../../rooms/records';
import { listingOf } from '../../rooms/rules/dungeon';
import type { Level } from '../../rooms/rules/levels';
import { type Destination, isOutside, OUTSIDE, routeTo } from '../../rooms/rules/links';
import type { LevelsLayout, LinkRow } from '../chart';

function LevelRow({ id, depth }: Level): VNode | null {
  const where = depth === 0 ? 'Above ground' : `Depth ${depth}`;
  if (isOutside(id))
    return <Row class="feature" icon={OUTSIDE[id].icon} title={OUTSIDE[id].name} detail={where} />;
  const dungeon = records.find(Dungeon, id);
  if (!dungeon) return null;
  const listing = listingOf(records, dungeon);
  const detail = [where, listing.detail, dungeon.party && 'the party is here'].filter(Boolean).join(' · ');
  return <Row class="feature" {...listing} detail={detail} />;
}

const endName = ({ name, roomName }: Destination): string => roomName ?? name;

function Connector({
  linkRow: { connection, row, topRow, lane },
  lanes,
}: {
  linkRow: LinkRow;
  lanes: number;
}): VNode {
  const { from, to, icon, text, link } = connection;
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

/** A chart of the levels by depth, with the City on top. */
export function LevelsChart({ chart: { levelRows, lanes } }: { chart: LevelsLayout }): VNode {
  return (
    <section class="levels-chart" aria-label="Chart" style={{ '--lanes': lanes }}>
      {levelRows.map(({ id, depth, row, linkRows }) => (
        <Fragment key={id}>
          {linkRows.map((linkRow) => (
            <Connector key={linkRow.connection.id} linkRow={linkRow} lanes={lanes} />
          ))}
          <div class={classes('levels-floor', id === 'city' && 'city')} style={{ gridRow: `${row}` }}>
            <LevelRow id={id} depth={depth} />
          </div>
        </Fragment>
      ))}
    </section>
  );
}
