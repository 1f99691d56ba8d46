import type { VNode } from 'preact';
import type { Picture } from '../../../engine';
import { act, records } from '../../../store';
import {
  Button,
  EmptyState,
  go,
  Icon,
  isPlayer,
  PictureButtons,
  PictureView,
  Pressable,
  Screen,
} from '../../../ui';
import { Handout } from '../records';
import { addHandout, HANDOUT_ICON, handoutRoute, handoutTitle, recipientsText } from '../rules/handouts';
import './handouts.css';

function start(picture?: Picture): void {
  act(addHandout, picture ? { picture } : {}, ({ id }) => go(handoutRoute(id)));
}

function HandoutRow({ handout }: { handout: Handout }): VNode {
  const { id, picture } = handout;
  const [title, recipients] = [handoutTitle(handout), recipientsText(handout)];
  return (
    <div class="row rows">
      <Pressable class="row-body" to={handoutRoute(id)}>
        {picture ? (
          <PictureView thumbnail picture={picture} alt="" />
        ) : (
          <span class="picture-thumbnail handouts-letter">
            <Icon name="gi:scroll-unfurled" />
          </span>
        )}
        <span class="row-words">
          <b>{title}</b>
          {!isPlayer.value && <small>{recipients ? `Given to ${recipients}` : 'Not given out'}</small>}
        </span>
      </Pressable>
      <Button look="quiet" label={`Show ${title}`} to={`${handoutRoute(id)}/show`}>
        Show
      </Button>
    </div>
  );
}

export default function HandoutsScreen(): VNode {
  const handouts = records.all(Handout).toReversed();
  const forGm = !isPlayer.value;
  return (
    <Screen
      title="Handouts"
      back="/"
      button={forGm ? { text: 'New handout', icon: 'plus', onClick: () => start() } : undefined}
    >
      {handouts.length === 0 && (
        <EmptyState icon={HANDOUT_ICON} title="No handouts yet">
          {forGm
            ? 'A letter, a face or a map. Hold one up to the table, or give it to the players’ devices.'
            : 'What the GM gives you is here after the next hand-over.'}
        </EmptyState>
      )}
      {forGm && <PictureButtons onPicture={start} />}
      <div class="grid">
        {handouts.map((handout) => (
          <HandoutRow key={handout.id} handout={handout} />
        ))}
      </div>
    </Screen>
  );
}
