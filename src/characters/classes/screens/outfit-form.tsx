import { Fragment, type VNode } from 'preact';
import { CLASS_BONDS } from '../../../content/dungeon-world/classes/bonds';
import { CLASS_LOOKS } from '../../../content/dungeon-world/classes/looks';
import { STARTING_GEAR } from '../../../content/dungeon-world/classes/starting-gear';
import { Choice, Input } from '../../../ui';
import type { Outfit } from '../rules/outfit';
import { afterTap, type Chooser, choiceGroupsFor } from '../rules/picks';
import { bundleDetails, bundleName } from '../rules/starting-gear';
import { ChoiceFields } from './choice-fields';

export interface OutfitProps {
  playbook: string;
  outfit: Outfit;
  onChange: (patch: Partial<Outfit>) => void;
}

export function LooksForm({ playbook, outfit: { looks }, onChange }: OutfitProps): VNode {
  return (
    <>
      <h2 class="heading">Look</h2>
      {CLASS_LOOKS[playbook]?.looks.map((row, place) => (
        <Choice
          key={row[0]}
          label={`Look ${place + 1}`}
          hideLabel
          options={row.map((look) => [look, look] as const)}
          value={looks[place]}
          onChoose={(look) => onChange({ looks: { ...looks, [place]: look === looks[place] ? '' : look } })}
        />
      ))}
    </>
  );
}

export function GearForm({ playbook, outfit: { gear }, onChange }: OutfitProps): VNode | null {
  const starting = STARTING_GEAR[playbook];
  if (!starting) return null;
  return (
    <>
      <h2 class="heading">Gear</h2>
      <p class="muted">{bundleName(starting.given)}, with:</p>
      {starting.choices.map(({ label, picks, options }) => (
        <Choice
          key={label}
          label={picks > 1 ? `${label} (pick ${picks})` : label}
          options={options.map(
            (bundle, place) => [place, bundleName(bundle), bundleDetails(bundle)] as const,
          )}
          value={gear[label]}
          onChoose={(place) =>
            onChange({ gear: { ...gear, [label]: afterTap(gear[label] ?? [], place, picks) } })
          }
        />
      ))}
    </>
  );
}

/** `known` is what they have before this form. */
export function ChoicesForm({ known, outfit, onChange }: OutfitProps & { known: Chooser }): VNode {
  const chooser = { moves: known.moves, picks: { ...known.picks, ...outfit.picks } };
  const pick = (id: string, picked: string[]): void => onChange({ picks: { ...outfit.picks, [id]: picked } });
  return (
    <>
      {choiceGroupsFor(chooser).map(({ title, fields }) => (
        <Fragment key={title}>
          <h2 class="heading">{title}</h2>
          <ChoiceFields chooser={chooser} fields={fields} onPick={pick} />
        </Fragment>
      ))}
    </>
  );
}

/** With no companions on this device, their names are typed. */
export function BondsForm({
  playbook,
  outfit: { bonds },
  onChange,
  names,
}: OutfitProps & { names: string[] }): VNode {
  return (
    <>
      <h2 class="heading">Bonds</h2>
      {CLASS_BONDS[playbook]?.map((text, place) => {
        const set = (partner: string): void => onChange({ bonds: { ...bonds, [place]: partner } });
        return names.length > 0 ? (
          <Choice
            key={text}
            label={text}
            options={names.map((name) => [name, name] as const)}
            value={bonds[place]}
            onChoose={(name) => set(name === bonds[place] ? '' : name)}
          />
        ) : (
          <Input
            key={text}
            label={text}
            placeholder="A companion’s name"
            value={bonds[place] ?? ''}
            onInput={set}
          />
        );
      })}
    </>
  );
}
