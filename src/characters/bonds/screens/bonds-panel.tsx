import type { VNode } from 'preact';
import { CLASS_BONDS } from '../../../content/dungeon-world/classes/bonds';
import { LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, IconButton, Input, Row, Sheet, sheet, useDraft } from '../../../ui';
import { playbookOf } from '../../compendium/rules/character-moves';
import { Character } from '../../party/records';
import { Bond } from '../records';
import { type BondTerms, bondText, companionNames, removeBond, writeBond } from '../rules/bonds';

const bondSheet = sheet('new-bond');

export default function BondsPanel({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  const bonds = records.where(Bond, 'character', id);
  if (!character || (character.level === 0 && bonds.length === 0)) return null;
  return (
    <>
      <h2 class="heading">Bonds</h2>
      {bonds.length > 0 && (
        <div class="rows">
          {bonds.map((bond) => (
            <Row key={bond.id} title={bondText(bond)}>
              <IconButton
                icon="close"
                label={`Remove: ${bondText(bond)}`}
                onClick={() => act(removeBond, bond.id)}
              />
            </Row>
          ))}
        </div>
      )}
      <Button icon="plus" onClick={() => bondSheet.open()}>
        Write a bond
      </Button>
      {bondSheet.value && <NewBondSheet character={character} />}
    </>
  );
}

function NewBondSheet({ character: { id, party } }: { character: Character }): VNode {
  const [terms, setTerms] = useDraft<BondTerms>(`bond/${id}`, { partner: '', text: '' });
  const names = companionNames(records, party, id);
  const offered = CLASS_BONDS[playbookOf(records, id)] ?? [];
  const write = (): void =>
    act(writeBond, { id, ...terms }, () => {
      setTerms(undefined);
      bondSheet.close();
    });
  return (
    <Sheet of={bondSheet} title="New bond" button={{ text: 'Add the bond', onClick: write }}>
      {names.length > 0 && (
        <Choice
          label="Companions"
          options={names.map((name) => [name, name] as const)}
          value={terms.partner}
          onChoose={(partner) => setTerms({ ...terms, partner })}
        />
      )}
      <Input label="With" value={terms.partner} onInput={(partner) => setTerms({ ...terms, partner })} />
      {offered.length > 0 && (
        <Choice
          label="Your class’s bonds"
          options={offered.map((text) => [text, bondText({ ...terms, text })] as const)}
          value={terms.text}
          onChoose={(text) => setTerms({ ...terms, text })}
        />
      )}
      <Input
        label="In your own words"
        limit={LINE_LIMIT}
        lines={2}
        value={terms.text}
        onInput={(text) => setTerms({ ...terms, text })}
      />
    </Sheet>
  );
}
