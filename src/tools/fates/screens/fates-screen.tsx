import type { VNode } from 'preact';
import { GENERATORS } from '../../../content/perilous-wilds/fates/generators';
import { type IconName, plainNote, promptOf } from '../../../engine';
import { act, records } from '../../../store';
import { Button, go, IconButton, Row, Screen, type ScreenProps } from '../../../ui';
import { pinnedKeys } from '../../pins/rules/pins';
import { tablesIn } from '../../tables/rules/registry';
import { SavedResult } from '../records';
import { recentResults, rollTable } from '../rules/results';
import { Contents } from './contents';
import { CultureChoice } from './culture-choice';
import { TableScreen } from './table-screen';
import './fates.css';

const RECENTS_SHOWN = 4;

function section(title: string, className: string, items: VNode[]): VNode | false {
  return (
    items.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2 class="heading">{title}</h2>
        <div class={className}>{items}</div>
      </section>
    )
  );
}

export default function FatesScreen({ params }: ScreenProps): VNode {
  return params._splat ? <TableScreen id={params._splat} /> : <Overview />;
}

function Overview(): VNode {
  const tables = tablesIn(records);
  const roll = (table: string): void => act(rollTable, { tables, table }, () => go(`/fates/${table}`));
  const tile = (table: string, label: string, icon?: IconName): VNode => (
    <Button key={table} icon={icon} onClick={() => roll(table)}>
      {label}
    </Button>
  );
  const pins = pinnedKeys(records).flatMap((table) => tables.get(table) ?? []);
  const recents = recentResults(records)
    .filter(({ table }) => tables.has(table))
    .slice(0, RECENTS_SHOWN);
  const kept = records.where(SavedResult, 'kept', true).reverse();
  return (
    <Screen title="Ask the Fates" back="/">
      <div class="panes">
        <div class="stack">
          <div class="grid fates-tiles">
            {GENERATORS.filter(([table]) => tables.has(table)).map((each) => tile(...each))}
          </div>
          {section(
            'Pinned tables',
            'choice',
            pins.map(({ id, title }) => tile(id, title)),
          )}
          {section(
            'Recent',
            'rows fates-brief',
            recents.map(({ table, line }) => (
              <Row key={table} title={line.title} detail={promptOf(line)} to={`/fates/${table}`}>
                <IconButton
                  icon="again"
                  caption="Again"
                  label={`Roll ${line.title} again`}
                  onClick={() => roll(table)}
                />
              </Row>
            )),
          )}
          <CultureChoice />
          <div class="rows">
            <Row icon="edit" title="Your tables" to="/tables" />
            <Row icon="gi:anvil" title="Monster Maker" to="/monsters/new" />
            <Row icon="gi:wolf-head" title="Bestiary" to="/monsters" />
            <Row icon="gi:open-treasure-chest" title="Treasure Finder" to="/treasure" />
          </div>
          {section(
            'Kept',
            'rows fates-brief',
            kept.map(({ id, table, line, note }) => (
              <Row
                key={id}
                title={promptOf(line)}
                detail={plainNote(note) || line.title}
                to={`/fates/${table}?kept=${id}`}
              />
            )),
          )}
        </div>
        <Contents tables={tables} />
      </div>
    </Screen>
  );
}
