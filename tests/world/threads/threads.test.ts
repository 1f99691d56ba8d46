import { expect, test } from 'vitest';
import { edit } from '../../../src/engine/action';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Thread } from '../../../src/world/threads/records';
import {
  addThread,
  openThreadsAbout,
  tickClock,
  tieThread,
  toggleThreadClosed,
} from '../../../src/world/threads/rules/threads';

test('a clock fills, stops, and never holds more than its segments', () => {
  const world = new MemoryStore();
  const { id } = world.act(addThread, { type: 'clock', text: 'Siege', segments: 3 });
  const ticks = [1, 1, 1].map((by) => world.act(tickClock, { id, by }).text);
  expect(ticks).toEqual(['1 of 3: Siege', '2 of 3: Siege', 'Time is up: Siege']);
  expect(() => world.act(tickClock, { id, by: 1 })).toThrow('That clock is full.');
  world.act(edit(Thread, id, { segments: 2 }, 'Shortened'), undefined);
  expect(world.get(Thread, id).filled).toBe(2);
});

test('a thread comes up once where it is tied, while it is open', () => {
  const world = new MemoryStore();
  const to = { key: '/party/1', name: 'Olo' };
  const { id } = world.act(addThread, { type: 'promise', text: 'Bring the ring back', about: [to] });
  expect(() => world.act(tieThread, { thread: id, to })).toThrow('It is tied to Olo already.');
  expect(openThreadsAbout(world, '/party/2')).toEqual([]);
  const counts = [1, 2].map(
    () => world.act(toggleThreadClosed, id) && openThreadsAbout(world, to.key).length,
  );
  expect(counts).toEqual([0, 1]);
});
