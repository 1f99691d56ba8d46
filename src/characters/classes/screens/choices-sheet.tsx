import { Fragment, type VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { act, records } from '../../../store';
import { Button, Sheet, sheet } from '../../../ui';
import { Character } from '../../party/records';
import { endQuest, makeClassChoice, rollOpenChoices } from '../rules/choose';
import { askedFields, choiceGroupsFor, chooserOf, isOpen } from '../rules/picks';
import { brewablePoisons, brewPoison } from '../rules/poisons';
import { ChoiceFields } from './choice-fields';

const choicesSheet = sheet('class-choices');

export default function ChoicesSheet({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  const chooser = chooserOf(records, id);
  const dock = (
    <>
      {askedFields(chooser).some((field) => isOpen(chooser, field)) && (
        <Button onClick={() => act(rollOpenChoices, id)}>Roll the rest</Button>
      )}
      <Button look="main" onClick={() => choicesSheet.close()}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet of={choicesSheet} title={`${character.name}’s choices`} dock={dock} wide>
      {choiceGroupsFor(chooser).map(({ title, fields }) => (
        <Fragment key={title}>
          <h3 class="heading">{title}</h3>
          <ChoiceFields
            character={id}
            chooser={chooser}
            fields={fields}
            onPick={(choice, picked) => act(makeClassChoice, { id, choice, picked })}
          />
        </Fragment>
      ))}
      {brewablePoisons(chooser).map((poison) => (
        <Button key={poison} hint="3 uses, free" onClick={() => act(brewPoison, { id, poison })}>
          Brew {poison}
        </Button>
      ))}
      {Boolean(chooser.picks.quest?.length) && (
        <Button onClick={() => act(endQuest, id)}>End the quest</Button>
      )}
      <small>{BOOKS.dw}</small>
    </Sheet>
  );
}
