import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { CINDER_QUEEN, PRE_FORGED } from '../../../content/funnel-world/starters/references';
import { Row, Sheet, sheet } from '../../../ui';
import { Bullets, ReadAloud } from './prose';

const cinderQueenSheet = sheet('cinder-queen');
const preForgedSheet = sheet('pre-forged');

export function References(): VNode {
  return (
    <div>
      <div class="rows">
        <Row
          icon="gi:fire-gem"
          title="Servants of the Cinder Queen"
          detail="Run that adventure as a funnel"
          onClick={() => cinderQueenSheet.open()}
        />
        <Row
          icon="gi:book-cover"
          title="Pre-forged funnels"
          detail="Published adventures to adapt"
          onClick={() => preForgedSheet.open()}
        />
      </div>
      {cinderQueenSheet.value && (
        <Sheet of={cinderQueenSheet} title="Servants of the Cinder Queen">
          <Bullets title="If you own the adventure" entries={CINDER_QUEEN.changes} />
          <ReadAloud text={CINDER_QUEEN.intro} />
          <small class="muted">Retold from {cite(CINDER_QUEEN.source)}</small>
        </Sheet>
      )}
      {preForgedSheet.value && (
        <Sheet of={preForgedSheet} title="Pre-forged funnels" wide>
          <p class="muted">
            All need converting to Dungeon World. DCC is Dungeon Crawl Classics, where Joseph Goodman named
            the funnel; LotFP is Lamentations of the Flame Princess.
          </p>
          <div class="panes">
            {PRE_FORGED.map(({ title, adventures }) => (
              <section key={title} class="stack">
                <h3 class="heading">{title}</h3>
                <div class="rows">
                  {adventures.map(([name, by]) => (
                    <Row key={name} title={name} detail={by} />
                  ))}
                </div>
              </section>
            ))}
          </div>
          <small class="muted">{cite({ book: 'funnel', page: 'Pre-Forged Funnels' })}</small>
        </Sheet>
      )}
    </div>
  );
}
