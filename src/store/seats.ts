import type { GameRecord } from '../engine';
import { withDatabase } from './database';

/** The record that names the device's owner, from every campaign that has one. */
export function readSeats(): Promise<GameRecord[]> {
  return withDatabase((db) => db.getAllFromIndex('records', 'id', 'seat'));
}
