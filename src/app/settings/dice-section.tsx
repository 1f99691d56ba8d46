import type { VNode } from 'preact';
import { Seed, setSeed } from '../../engine';
import { act, realByDefault, records, store } from '../../store';
import { TextField, Toggle } from '../../ui';
import { Section } from './section';

export function DiceSection(): VNode {
  return (
    <Section title="Dice and cards">
      <div class="rows">
        <Toggle
          label="We roll real dice"
          detail="Every roll and draw asks what came up"
          on={realByDefault.value}
          onChange={(on) => (realByDefault.value = on)}
        />
      </div>
      <TextField
        id={`${store.campaign.value}/seed`}
        label="Seed for this campaign"
        placeholder="None: every roll is fresh"
        literal
        value={records.one(Seed).phrase}
        onCommit={(phrase) => act(setSeed, phrase)}
      />
      <p class="settings-aside">The same seed and the same steps give the same rolls, even after an undo.</p>
    </Section>
  );
}
