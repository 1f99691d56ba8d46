import type { VNode } from 'preact';
import { canAct, Foe } from '../../../characters';
import { act, records } from '../../../store';
import { address, Button, go, IconButton, isPlayer, Pressable, Sheet, sheet, Toggle } from '../../../ui';
import { rollKey, type TableRoll, takeDamageRoll } from '../rules/rolls';
import { freshRolls, prompt, rollsInSecret, tableRolls } from '../state';
import { RollLine } from './roll-line';

export const rollsSheet = sheet('table-rolls');

function ApplyButton({ roll }: { roll: TableRoll }): VNode | null {
  if (!roll.damage || isPlayer.value || !records.all(Foe).some(canAct)) return null;
  return <Button onClick={() => act(takeDamageRoll, roll, () => go('/fight'))}>Apply it</Button>;
}

export function SecretSwitch(): VNode {
  return (
    <Toggle label="Roll in secret" on={rollsInSecret.value} onChange={(on) => (rollsInSecret.value = on)} />
  );
}

function LatestNews(): VNode | null {
  const [roll, ...earlier] = freshRolls.value;
  const waiting = prompt.value;
  if (roll && !rollsSheet.value)
    return (
      <section class="table-news" aria-label="At the table">
        <Pressable class="table-open" onClick={() => rollsSheet.open()}>
          <div role="status">
            <RollLine roll={roll} />
          </div>
          {earlier.length > 0 && (
            <small>
              +{earlier.length}
              <span class="unseen"> earlier</span>
            </small>
          )}
        </Pressable>
        <ApplyButton roll={roll} />
        <IconButton icon="close" label="Put the roll away" onClick={() => (freshRolls.value = [])} />
      </section>
    );
  if (!waiting) return null;
  const { text, button } = waiting;
  const take = (): void => {
    prompt.value = undefined;
    button?.onClick();
  };
  return (
    <section class="table-news" aria-label="At the table">
      <p role="alert">{text}</p>
      {button && <Button onClick={take}>{button.text}</Button>}
      <IconButton icon="close" label="Dismiss" onClick={() => (prompt.value = undefined)} />
    </section>
  );
}

/** The row over the dock. Where the GM rolls, the switch for secrecy is there too. */
export function News(): VNode {
  const { pathname, search } = address.value;
  const top = [...new URLSearchParams(search).keys()].at(-1);
  const rolling = top === 'tray' || top === 'move' || (pathname === '/dice' && freshRolls.value.length === 0);
  return (
    <>
      <LatestNews />
      {rolling && !isPlayer.value && (
        <div class="table-secret">
          <SecretSwitch />
        </div>
      )}
    </>
  );
}

export function RollsSheet(): VNode {
  const close = (): void => {
    freshRolls.value = [];
    rollsSheet.close();
  };
  return (
    <Sheet of={{ close }} title="The table’s rolls">
      {tableRolls.value.length === 0 && <p class="muted">No one has rolled since this page was opened.</p>}
      {tableRolls.value.map((roll) => (
        <div key={rollKey(roll)} class="inline">
          <RollLine roll={roll} />
          <ApplyButton roll={roll} />
        </div>
      ))}
    </Sheet>
  );
}
