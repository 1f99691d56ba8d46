import type { VNode } from 'preact';
import type { Pairing } from '../../../../content/undercroft/realms/realm';
import { capitalised } from '../../../../engine';
import { Choice, TextField, Toggle } from '../../../../ui';
import type { PairingPatch } from '../../rules/realm-edits';

const WIDTHS = [
  ['narrow', 'Single file'],
  ['double', 'Two abreast'],
  ['wagon', 'Wagon'],
  ['none', 'No corridor'],
] as const;
const PICTURES = [
  ['gi:cave-entrance', 'Opening'],
  ['gi:wooden-door', 'Door'],
  ['gi:closed-doors', 'Strong door'],
  ['gi:portculis', 'Grate'],
  ['gi:theater-curtains', 'Curtain'],
  ['gi:stone-pile', 'Rubble'],
  ['gi:pulley-hook', 'Shaft'],
  ['gi:rune-stone', 'Runes'],
  ['gi:magic-portal', 'Portal'],
] as const;

interface Props {
  id: string;
  pairing: Pairing;
  onChange: (patch: PairingPatch) => void;
}

export function PairingFields({ id, pairing, onChange }: Props): VNode {
  const { between, icon, width, obstacle } = pairing;
  const sides = [...new Set(between)].map((lie) => [lie, capitalised(lie)] as const);
  return (
    <>
      <Choice label="Width" options={WIDTHS} value={width} onChoose={(next) => onChange({ width: next })} />
      <Choice<Pairing['icon']>
        label="Symbol"
        options={PICTURES}
        value={icon}
        onChoose={(next) => onChange({ icon: next })}
      />
      <TextField
        id={`${id}/obstacle`}
        label="Obstacle"
        placeholder="None, or a word such as barred"
        literal
        value={obstacle?.word ?? ''}
        onCommit={(word) =>
          onChange({ obstacle: word ? { word, side: obstacle?.side ?? between[0] } : undefined })
        }
      />
      {obstacle && (
        <Choice
          label="On the side of"
          options={sides}
          value={obstacle.side}
          onChoose={(side) => onChange({ obstacle: { ...obstacle, side } })}
        />
      )}
      <Toggle
        label="Opens to a command word"
        on={Boolean(pairing.commandWord)}
        onChange={(on) => onChange({ commandWord: on || undefined })}
      />
    </>
  );
}
