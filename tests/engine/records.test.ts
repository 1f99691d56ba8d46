import * as v from 'valibot';
import { expect, test } from 'vitest';
import * as field from '../../src/engine/fields';
import { defineKind, validationError } from '../../src/engine/records';

const Goat = defineKind('goat', { name: field.name, age: field.whole(0, 20), bell: v.optional(field.flag) });
const nanny = { id: '1', kind: 'goat', campaign: 'c', name: 'Nanny', age: 3, bell: true };
const { name: _, ...nameless } = nanny;

test.for([
  [{ ...nanny, age: 4, bell: undefined }, undefined],
  [{ ...nanny, age: 21 }, 'Age must be from 0 to 20.'],
  [nameless, 'Name is missing.'],
  [{ ...nanny, kind: 'sheep' }, 'Kind has a value that it cannot take.'],
])('a change to a sound record is checked: %o', ([after, fault]) => {
  expect(validationError(Goat, nanny)).toBeUndefined();
  expect(validationError(Goat, after, nanny)).toBe(fault);
});

test('a change to a record that was never found sound is checked whole', () => {
  const ancient = { ...nanny, age: 99 };
  expect(validationError(Goat, { ...ancient, name: 'Gran' }, ancient)).toBe('Age must be from 0 to 20.');
});
