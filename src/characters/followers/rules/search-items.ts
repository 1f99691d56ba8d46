import { joinParts, type SearchSource } from '../../../engine';
import { Follower, Item } from '../../party/records';

export const searchItems: SearchSource = (records) =>
  records.all(Follower).map(({ id, name, tags, instinct, cost, moves, description }) => ({
    title: name,
    category: 'Follower',
    text: joinParts(
      ...tags,
      instinct,
      cost,
      ...moves,
      description,
      ...records.where(Item, 'owner', id).map((item) => item.name),
    ),
    icon: 'gi:hooded-figure',
    linkable: true,
    to: `/followers/${id}`,
  }));
