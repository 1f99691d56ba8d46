import { type Findable, type Finder, textOf } from '../../../engine/findable';
import { Item } from '../../party/records';
import { Follower } from '../records';

export const findable: Finder = (records) =>
  records.all(Follower).map(
    ({ id, name, tags, instinct, cost, moves, description }): Findable => ({
      title: name,
      sort: 'Follower',
      text: textOf(
        ...tags,
        instinct,
        cost,
        ...moves,
        description,
        ...records.where(Item, 'owner', id).map((item) => item.name),
      ),
      icon: 'gi:hooded-figure',
      to: `/followers/${id}`,
    }),
  );
