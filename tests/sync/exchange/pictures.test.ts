import { expect, test } from 'vitest';
import '../../../src/app/catalogue/kinds';
import { muster } from '../../../src/characters/muster/rules/muster';
import { edit } from '../../../src/engine/action';
import { picturesLacking } from '../../../src/sync/exchange/rules/pictures';
import { Handout } from '../../../src/world/handouts/records';
import { addHandout, giveHandout } from '../../../src/world/handouts/rules/handouts';
import { MapPicture } from '../../../src/world/map/records';
import { gmMapView } from '../../../src/world/map/rules/map-view';
import { fillingFit, setMapPicture } from '../../../src/world/map/rules/picture';
import { Device } from '../../support/device';

const picture = { hash: 'a'.repeat(64), width: 800, height: 400 };
const hasPictures = ['a'.repeat(10)];

function table() {
  const gm = Device.started('phone');
  gm.act(muster, { players: ['Ann', 'Bob'], each: 1 });
  const lacking = (player: string, maps = true) => picturesLacking(gm, gm.handOver(player, { maps }));
  return { gm, ann: Device.started('tablet'), lacking };
}

test('a handout reaches only its players, without its notes, until it is taken back', () => {
  const { gm, ann, lacking } = table();
  const { id } = gm.act(addHandout, { title: 'Letter', notes: 'FORGED', picture });
  expect(lacking('Ann')).toEqual([]);
  expect(gm.act(giveHandout, { id, players: ['Ann'] }).text).toBe('Gave Letter to Ann');
  expect([lacking('Ann'), lacking('Bob')]).toEqual([[picture.hash], []]);
  const parcel = gm.handOver('Ann');
  expect(JSON.stringify(parcel)).not.toContain('FORGED');
  ann.take(parcel);
  expect(ann.all(Handout)).toMatchObject([{ title: 'Letter', picture, notes: '' }]);
  expect(gm.act(giveHandout, { id }).text).toBe('Took back Letter');
  ann.take(gm.handOver('Ann'));
  expect(ann.all(Handout)).toEqual([]);
});

test('a picture is offered until the player says that they have it', () => {
  const { gm, ann, lacking } = table();
  gm.act(addHandout, { picture, everyone: true });
  ann.take(gm.handOver('Ann'));
  gm.take(ann.handIn());
  expect(lacking('Ann')).toEqual([picture.hash]);
  ann.take(gm.handOver('Ann'));
  gm.take({ ...ann.handIn(), hasPictures });
  expect([lacking('Ann'), lacking('Bob')]).toEqual([[], [picture.hash]]);
  expect(picturesLacking(gm, gm.handOver('Ann'), true)).toEqual([picture.hash]);
});

test('the GM’s other device gets secret pictures, once', () => {
  const { gm } = table();
  const laptop = new Device('laptop').restore(gm.backup());
  gm.act(addHandout, { picture });
  gm.act(setMapPicture, { map: '', picture });
  expect(picturesLacking(gm, gm.toOtherDevice())).toEqual([picture.hash]);
  laptop.take(gm.toOtherDevice());
  gm.take({ ...laptop.toOtherDevice(), hasPictures });
  expect(picturesLacking(gm, gm.toOtherDevice())).toEqual([]);
});

test('players get a map’s picture only while the GM shows that one', () => {
  const { gm, lacking } = table();
  gm.act(setMapPicture, { map: '', picture });
  expect(gmMapView(gm, '').picture).toEqual({ picture, x: 0, y: 250, width: 1000, height: 500 });
  expect(lacking('Ann')).toEqual([]);
  gm.act(edit(MapPicture, gm.all(MapPicture)[0].id, { ...fillingFit(picture), shown: true }, 'Shown'));
  expect(gm.handOver('Ann', { maps: true }).maps.lands).toMatchObject([
    { picture: { x: -500, y: 0, width: 2000, height: 1000 } },
  ]);
  expect([lacking('Ann'), lacking('Ann', false)]).toEqual([[picture.hash], []]);
  gm.act(setMapPicture, { map: '', picture: { ...picture, hash: 'b'.repeat(64) } });
  expect(lacking('Ann')).toEqual([]);
});
