import { expect, test } from 'vitest';
import { allKinds } from '../../../src/app/catalogue/kinds';
import { MusterPlan } from '../../../src/characters/muster/records';
import { muster } from '../../../src/characters/muster/rules/muster';
import { namePlayer } from '../../../src/characters/muster/rules/plan';
import { Character, Item, Party } from '../../../src/characters/party/records';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { changeHp } from '../../../src/characters/party/rules/health';
import { addItem } from '../../../src/characters/party/rules/inventory';
import { removeCharacter } from '../../../src/characters/party/rules/roster';
import { Room } from '../../../src/dungeons/rooms/records';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { edit, editSingleton } from '../../../src/engine/action';
import { pickOne, seededChance } from '../../../src/engine/chance';
import { markUndone, withNested } from '../../../src/engine/entry';
import { Clash } from '../../../src/engine/merge/clash';
import { ownerIds } from '../../../src/engine/owners';
import { validationError } from '../../../src/engine/records';
import { Refusal } from '../../../src/engine/refusal';
import { addNote } from '../../../src/tools/journal/rules/notes';
import { addPlace } from '../../../src/world/places/rules/places';
import { Device } from '../../support/device';

const RUNS = Number(process.env.RUNS ?? 25);
const STEPS = 120;
const KINDS = new Map(allKinds.map((kind) => [kind.name, kind]));

/** The rules are written out here, and not taken from the kinds' repairs. */
function checkRules(device: Device) {
  for (const record of device.records.values()) {
    const kind = KINDS.get(record.kind);
    const faults = [
      validationError(kind, record),
      ownerIds(kind, record).some((id) => !device.stored(id)) && 'has no owner',
      record.hp > record.maxHp && 'has more than its max HP',
      record.death !== undefined && record.hp > 0 && 'is dead with HP',
      record.level === 0 && record.hp === 0 && record.death === undefined && 'is a villager alive at 0 HP',
    ];
    const fault = faults.find(Boolean);
    if (fault) throw new Error(`On ${device.name}, ${JSON.stringify(record)} ${fault}`);
  }
}

class Table {
  readonly phone = Device.started('phone');
  readonly laptop = new Device('laptop');
  readonly tablets = ['Ann', 'Bob', 'Cy'].map((name) => Device.started(name));
  readonly post = [];
  readonly backups = new Map();
  /** Bonds that someone wrote over, or took back, with them on their screen. */
  readonly replaced = new Set();
  /** The coins that each entry gave, and the bond that each wrote. */
  readonly gains = new Map();
  readonly bonds = new Map();
  /** The first character of each player. It is never removed, so that its coins and bond can be followed. */
  readonly heroes;
  private count = 0;
  private readonly chance;

  constructor(seed: string) {
    this.chance = seededChance(seed);
    const names = this.tablets.map(({ name }) => name);
    this.phone.act(editSingleton(MusterPlan, { players: 3, names }, 'Planned'));
    this.phone.act(muster, { players: names, each: 3 });
    this.heroes = names.map((name) => this.phone.where(Character, 'player', name)[0].id);
    for (const id of this.heroes) this.phone.set(id, { coins: 0, level: 1, maxHp: 9, hp: 9 });
    for (const [seat, tablet] of this.tablets.entries()) tablet.take(this.handOver(this.phone, seat));
    this.laptop.restore(this.phone.backup());
    this.start = this.phone.head.tick;
  }

  get gms() {
    return [this.phone, this.laptop];
  }

  any(things) {
    if (things.length === 0) throw new Refusal('There is none.');
    return pickOne(this.chance, things);
  }

  handOver(gm: Device, seat: number, options = {}) {
    const parcel = gm.handOver(gm.get(Character, this.heroes[seat]).player, { maps: true, ...options });
    expect(JSON.stringify(parcel)).not.toContain('SECRET');
    return parcel;
  }

  /** Notes the bonds that a step took off a screen. */
  knowingly(device: Device, step: () => void) {
    const shown = () => this.heroes.map((id) => device.find(Character, id)?.bond);
    const before = shown();
    step();
    for (const [seat, bond] of shown().entries()) if (bond !== before[seat]) this.replaced.add(before[seat]);
  }

  steps(device: Device, seat: number) {
    const isGm = this.gms.includes(device);
    const hero = this.heroes[seat];
    const theirs = () => device.where(Character, 'player', device.get(Character, hero).player);
    const someone = () => this.any(theirs());
    const item = () => this.any(device.where(Item, 'owner', someone().id));
    const roll = (sides) => this.chance.die(sides);
    const send = () => {
      if (!isGm) this.post.push([this.any(this.gms), device.handIn()]);
      else if (roll(3) > 1) this.post.push([this.tablets[seat], this.handOver(device, seat)]);
      else this.post.push([this.gms.find((gm) => gm !== device), device.toOtherDevice()]);
    };
    // Any recent parcel: it may be a repeat, or out of order, and some are never read.
    const receive = () => {
      const [to, parcel] = this.any(this.post.slice(-roll(6)));
      to.take(parcel);
      checkRules(to);
    };
    const everyone = [
      ...[send, send, send, send, receive, receive, receive, receive, receive],
      () => device.act(changeHp, { id: someone().id, by: roll(7) - 5 }),
      () => device.act(changeHp, { id: hero, by: roll(7) - 4 }),
      () => {
        const { id, hp } = someone();
        device.set(id, { maxHp: Math.max(hp, roll(9)) });
      },
      () => {
        const coins = roll(99);
        device.set(hero, { coins: device.get(Character, hero).coins + coins });
        this.gains.set(device.head.last, coins);
      },
      () => {
        const bond = `Bond ${++this.count}`;
        this.knowingly(device, () => device.set(hero, { bond }));
        this.bonds.set(device.head.last, bond);
      },
      () => device.act(addItem, { owner: someone().id, name: this.any(['Rope', 'Lamp']) }),
      () => device.act(edit(Item, item().id, { quantity: roll(5) }, 'Counted')),
      () => device.act(giveItem, { id: item().id, to: this.any(device.all(Character)).id }),
      () => device.act((draft, { id }) => draft.remove(Item, id) ?? { text: 'Dropped' }, item()),
      () => device.act(edit(Party, device.all(Party)[0].id, { rations: roll(20) }, 'Stocked')),
      () => {
        // Not of a hand-in, which takes back many gains at once, nor of a step that another device might undo too.
        const target = markUndone(device.journal).findLast(
          (entry) => !entry.fixed && !entry.undone && !entry.undoes,
        );
        if (
          !target ||
          target.handedIn ||
          (isGm && target.tick <= this.start) ||
          target.device !== device.head.device
        )
          return;
        this.knowingly(device, () => device.undo());
        this.gains.set(device.head.last, -(this.gains.get(target.id) ?? 0));
      },
      () => {
        const clash = this.any(device.clashes);
        const answer =
          clash.type === 'value'
            ? roll(2) - 1
            : clash.field === 'coins'
              ? 'keep'
              : this.any(['keep', 'change']);
        this.knowingly(device, () => device.settle(answer, clash));
      },
      () => {
        if (roll(3) > 1 || !this.backups.has(device)) this.backups.set(device, device.backup());
        else device.restore(this.backups.get(device));
      },
    ];
    const gmOnly = [
      () => device.set(someone().id, { notes: `SECRET ${++this.count}` }),
      () => device.act(addNote, { text: 'SECRET', at: 0 }),
      () => device.act(addPlace, { type: 'site', name: 'SECRET', hidden: true }),
      () => {
        if (device.all(Room).length === 0) device.act(deal, { rooms: 5 });
        device.act(edit(Room, this.any(device.all(Room)).id, { notes: `SECRET ${++this.count}` }, 'SECRET'));
      },
      () => device.act(removeCharacter, this.any(theirs().filter(({ id }) => id !== hero)).id),
      () => device === this.phone && device.act(namePlayer, { seat, name: `Player ${++this.count}` }),
    ];
    return isGm ? [...everyone, ...gmOnly] : everyone;
  }

  play() {
    const seat = this.any([0, 1, 2]);
    const device = this.any([...this.gms, this.tablets[seat], this.tablets[seat]]);
    try {
      this.any(this.steps(device, seat))();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    checkRules(device);
  }

  /** Everyone exchanges with no loss. A parcel that builds on a lost one is sent again whole, as its refusal says. */
  meet() {
    const pass = (to: Device, make: (everything: boolean) => object) => {
      const parcel = make(false);
      const { refusal } = to.preview(parcel);
      if (!refusal) to.take(parcel);
      else if (/lacks earlier ones/.test(refusal)) to.take(make(true));
      else expect(refusal).toMatch('already been read');
      checkRules(to);
    };
    const { phone, laptop } = this;
    for (let round = 0; round < 3; round++) {
      pass(phone, (everything) => laptop.toOtherDevice(everything));
      for (const [seat, tablet] of this.tablets.entries()) {
        pass(tablet, (everything) => this.handOver(phone, seat, { everything }));
        pass(phone, () => tablet.handIn());
      }
      pass(laptop, (everything) => phone.toOtherDevice(everything));
    }
  }
}

test.each(Array.from({ length: RUNS }, (_, run) => run))(
  'two GM devices and three players agree, run %i',
  (run) => {
    const table = new Table(`${process.env.SEED ?? 1}/${run}`);
    for (let step = 0; step < STEPS; step++) table.play();
    const { phone, laptop, tablets, heroes } = table;
    // Whatever a device holds now must come through. What only a restored device held is gone by its user's choice.
    const held = new Set(
      [phone, laptop, ...tablets].flatMap(({ journal }) => withNested(journal)).map(({ id }) => id),
    );
    table.meet();

    expect(laptop.state()).toEqual(phone.state());
    for (const [seat, tablet] of tablets.entries())
      expect(tablet.view()).toEqual(phone.view(phone.get(Character, heroes[seat]).player));

    const characters = heroes.map((id) => phone.get(Character, id));
    const gained = [...table.gains].reduce((sum, [id, coins]) => sum + (held.has(id) ? coins : 0), 0);
    expect(characters.reduce((sum, { coins }) => sum + coins, 0)).toBe(gained);
    const listed = phone.all(Clash).flatMap(({ sides }) => sides.map(({ value }) => value));
    const accounted = new Set([...characters.map(({ bond }) => bond), ...listed, ...table.replaced]);
    expect([...table.bonds].filter(([id, bond]) => held.has(id) && !accounted.has(bond))).toEqual([]);
  },
);
