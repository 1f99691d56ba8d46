import type { VNode } from 'preact';
import { Screen } from '../../ui';
import { type Credit, MATERIALS, TEXTS } from './credits';
import { Section } from './section';

export default function CreditsScreen(): VNode {
  return (
    <Screen title="Credits" back="/settings">
      <Section title="The games">
        <div class="grid settings-credits">{TEXTS.map(card)}</div>
      </Section>
      <Section title="The app">
        <div class="grid settings-credits">{MATERIALS.map(card)}</div>
      </Section>
    </Screen>
  );
}

function card({ title, by, terms, addresses }: Credit): VNode {
  return (
    <article key={title} class="card">
      <h3>{title}</h3>
      <small>{by}</small>
      <p>{terms}</p>
      {addresses?.map((address) => (
        <a key={address} href={`https://${address}`} target="_blank" rel="noreferrer">
          {address}
        </a>
      ))}
    </article>
  );
}
