// Addresses that the release could show in the frozen format 1 campaign.
// See `addressIn` for the parts that start with `$`.

import { BLANK_MONSTER } from '../../src/engine';

const words = (text: string) => text.trim().split(/\s+/);

export const SCREENS = words(`
  / /settings /credits /journal /share /rules /print /dice /muster /chase /travel /levels /dungeons /deal
  /fight /treasure /monsters /monsters/new /tables /tables/$own-table /fates /fates/wilds/discovery
  /funnel /funnel/starters /funnel/starters/$starter /funnel/checklist
  /party /party/graveyard /party/$character /followers /followers/$follower /gloom /gloom/$shrouded-place
  /world /world/main/players /world/main/print /world/place/$place /world/fronts /world/village /world/update
  /depths/$depths /realms /realms/weird /realms/$tarot-realm
  /tarot/$tarot-dungeon /tarot/$tarot-dungeon/edit /tarot/$tarot-dungeon/players /tarot/$tarot-dungeon/print
`);

export const SHEETS = words(`
  /?menu=1 /?search=1 /?backup=1 /party?tray=1 /party?fight=1
  /settings?restore=1 /settings?new=1 /settings?rename=1 /settings?erase=ann-frozen /settings?install=1
  /party?session=1 /party?level=$character /party?hazards=$party /party?hazards=$party&condition=$condition
  /party?move=dw/defy-danger@$character /party?move=dw/hack-and-slash /party?standing=$character
  /party?optional-rules=1 /party?compendium=$character /party?recruit=1 /party?gloom=1
  /party?gloom=$shrouded-place&gloom-events=1
  /party?add=1 /party?add=mouth /party?bank=1 /party?food=1 /party?parties=1 /party?short=1 /party?mouth=$mouth
  /party?body=$runner.character /party?table=wilds/discovery /party?table=$own-table&table-line=0
  /party/$character?give=coins /party/$character?item=$item /party/$character?edit=1 /party/$character?portrait=1
  /muster?plan=1 /muster?line=008pg99228m3000/occupation
  /followers/$follower?hurt=1 /followers/$follower?tend=1 /followers/$follower?build=1
  /followers/$follower?does=wilds/order-follower
  /fight?blow=1 /fight?new-foe=1 /fight?foe=$foe-group /monsters?monster=$monster
  /treasure?find=0 /treasure?find=0&line=0 /journal?note=$note
  /dice?favourite=new /dice?usage=$usage-die /dice?discards=minor
  /tables/$own-table?row=0 /tables/$own-table?row=0&link=0 /fates/$own-table?line=0
  /funnel?funnel-list=$funnel-result.from /funnel?funnel-result=$funnel-result
  /funnel/starters?pre-forged=1 /funnel/starters?cinder-queen=1
  /chase?course=1 /chase?join=1 /chase?runner=$runner /chase?manoeuvre=sprint
  /share?send=Ann /share?receive=1 /share?gift=$own-table
  /world?add=1 /world?list=1 /world?checklist=1 /world/place/$place?tale=1 /world?new-steading=1
  /world/place/$place?steading-tag=$steading-tag /world/place/$place?buy-rations=$steading
  /world/place/$place?place-tags=1 /world/place/$prepared.place?prepared=$prepared
  /world/place/$prepared.place?pick-table=Encounters /world/village?pick=problem /world/update?happened=1
  /travel?route=1 /travel?camp=1 /travel?travel-move=wilds/forage /travel?almanac=discovery
  /depths/$depths?marching=1 /depths/$depths?foundation=1 /depths/$depths?foundation=1&line=0 /depths/$depths?areas=1
  /depths/$depths?change=1 /depths/$depths?find=0 /depths/$depths?theme=$depths-theme /depths/$depths?rumours=1
  /tarot/$tarot-dungeon?room=$tarot-find.room&loot=$tarot-find /tarot/$tarot-dungeon?meatgrinder=1
  /tarot/$tarot-dungeon?rename=1 /tarot/$tarot-dungeon?room=$tarot-room&link=$tarot-room
  /tarot/$tarot-dungeon/edit?passage=$tarot-passage /realms/$tarot-realm?entry=1
`);

const pressed = (name: string) => `role=button[name=/${name}/][pressed]`;
const heading = (name: string) => `role=heading[name=/${name}/]`;

/** Each with what shows that its selection was made. */
export const SELECTIONS = {
  '/journal?only=notes': pressed('Notes only'),
  '/treasure?id=$hoard': heading('’s treasure'),
  '/monsters/new?id=$monster': pressed('Human-size'),
  '/fates/$own-table?kept=$table-result': pressed('wolves'),
  '/fates?chapter=The+Perilous+Wilds/Names': pressed('Names'),
  '/chase?show=new': heading('New chase'),
  '/chase?show=$chase': heading('Race'),
  '/world?map=$place': heading('Þornby'),
  '/world?place=$place': 'a[href*="/world/place/"]',
  '/world?tool=road': 'text=/the road/i',
  '/world/main/print?for=players': pressed('Players'),
  '/tarot/$tarot-dungeon/print?for=players': pressed('Players'),
  '/rules?part=running': pressed('^GM'),
  '/rules?part=rulings': pressed('Rulings'),
  '/rules?part=glossary&entry=terms-region': '[aria-current]:has-text("Region")',
  '/print?whose=blank': pressed('Blank sheets'),
  '/print?whose=of-Ann': pressed('Ann'),
  '/depths/$depths?area=$depths-area': pressed('Crossing'),
  '/tarot/$tarot-dungeon?room=$tarot-passage.to': heading('XII · '),
  '/tarot/$tarot-dungeon?tall=1': 'role=button[name="More map"]',
  '/tarot/$tarot-dungeon/edit?room=$tarot-passage.to': pressed('XII · '),
  '/realms/weird?part=pairings': pressed('Passages'),
  '/realms/weird?part=events': pressed('Events'),
};

/** What the frozen campaign cannot show as it lies: what each record becomes, and the addresses then. */
export const VARIANTS = {
  'with no journey': {
    change: (record) => (record.kind === 'journey' ? { ...record, over: true } : record),
    sheets: ['/travel?end=to'],
    selections: { '/travel?from=00024x0ul2hc000&to=$place': 'text=From Viz' },
  },
  'on a Kuyama journey': {
    change: (record) =>
      record.kind === 'journey' ? { ...record, over: record.procedure !== 'kuyama' } : record,
    sheets: words('/travel?kuyama-way=1 /travel?kuyama-weather=0 /travel?kuyama-event=0'),
    selections: {},
  },
  'with a large party': {
    change: (record) =>
      record.kind === 'character'
        ? ['', 'a', 'b', 'c'].map((end) => ({ ...record, id: record.id + end }))
        : record,
    sheets: [],
    selections: { '/party?card=$character': '.party-who[aria-pressed=true]' },
  },
  'with parts in its starter': {
    change: (record) =>
      record.kind !== 'starter'
        ? record
        : {
            ...record,
            moves: [{ id: '1', name: 'Wade', text: '', ability: 'wis', leads: {} }],
            lists: [{ id: '2', title: 'Finds', use: 'once', entries: [] }],
            monsters: [{ ...BLANK_MONSTER, name: 'Eel' }],
          },
    sheets: ['move', 'list', 'monster'].map((part) => `/funnel/starters/$starter?edit-${part}=0`),
    selections: {},
  },
};
