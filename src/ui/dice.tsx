import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Die, FUDGE_FACES } from '../engine';
import { classes } from './classes';
import './styles/dice.css';

interface Shape {
  outline: string;
  /** The edges between the top face and the others. */
  facets?: string;
  /** Where the number's middle is, from the top. */
  middle?: number;
}

const KITE: Shape = {
  outline: 'M50 3 96 44 94 62 50 97 6 62 4 44Z',
  facets: 'M50 3 77 60 50 77 23 60ZM77 60l17 2M23 60 6 62M50 77v20',
  middle: 51,
};
const SQUARE: Shape = { outline: 'M22 8h56q14 0 14 14v56q0 14-14 14H22Q8 92 8 78V22Q8 8 22 8Z' };
const ROUND: Shape = { outline: 'M50 5a45 45 0 1 0 .01 0Z' };
const SHAPES: Record<string, Shape> = {
  4: { outline: 'M50 6 97 89H3Z', middle: 63 },
  6: SQUARE,
  8: { outline: 'M50 2 92 26v48L50 98 8 74V26Z', facets: 'M50 2 92 74H8Z', middle: 53 },
  10: KITE,
  12: {
    outline: 'M50 3 78 12 95 36v29L78 89 50 98 22 89 5 65V36l17-24Z',
    facets: 'M50 17 82 40 70 78H30L18 40ZM50 17V3M82 40l13-4M70 78l8 11M30 78l-8 11M18 40 5 36',
  },
  20: {
    outline: 'M50 2 93 26v48L50 98 7 74V26Z',
    facets: 'M50 17 83 72H17ZM50 2v15L7 26l10 46-10 2M50 17l43 9-10 46 10 2M17 72l33 26 33-26',
    middle: 54,
  },
  100: KITE,
  F: SQUARE,
};

// Places on a 3 by 3 grid, for each face of a d6. A pip is the round ends of a very short line.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]].map((places) =>
  places.map((at) => `M${29 + (at % 3) * 21} ${29 + Math.floor(at / 3) * 21}h.01`).join(''),
);

const MARKS = ['dropped', 'rerolled', 'exploded', 'success'] as const;
/** Drawn in a badge at a corner, so that no mark depends on colour. */
const BADGES = {
  rerolled: { x: 86, sign: 'M7 4A8 8 0 1 1 6-5M8-11v8H0' },
  exploded: { x: 86, sign: 'M0-10V1M0 9v.1' },
  success: { x: 14, sign: 'M-9 0l6 7L9-7' },
};

function Face({ sides, value }: Die): VNode {
  const { outline, facets, middle = 52 } = SHAPES[sides] ?? ROUND;
  const pips = sides === 6 ? PIPS[value - 1] : undefined;
  const size = sides === 'F' ? 64 : ([44, 36, 28][String(value).length - 1] ?? 24);
  return (
    <>
      <path d={outline} />
      {facets && <path class="die-facets" d={facets} />}
      {pips ? (
        <path class="die-pips" d={pips} />
      ) : (
        <text x="50" y={middle} font-size={size}>
          {sides === 'F' ? FUDGE_FACES[value + 1] : value}
        </text>
      )}
    </>
  );
}

/** One die, in the shape of its kind, marked if it was dropped, rerolled and so on. Its size is `--die`. */
export function DieFace(die: Die): VNode {
  const { sides, value } = die;
  const marks = MARKS.filter((mark) => die[mark]);
  const discarded = die.dropped || die.rerolled;
  const name = [`${sides === 'd66' ? sides : `d${sides}`}: ${value}`, ...marks].join(', ');
  return (
    <svg class={classes('die', discarded && 'die-out')} viewBox="0 0 100 100" role="img" aria-label={name}>
      {sides === 'd66' ? (
        <>
          <g transform="translate(-4 -4) scale(.62)">
            <Face sides={6} value={Math.floor(value / 10)} />
          </g>
          <g transform="translate(42 42) scale(.62)">
            <Face sides={6} value={value % 10} />
          </g>
        </>
      ) : (
        <Face sides={sides} value={value} />
      )}
      {discarded && <line class="die-strike" x1="4" y1="4" x2="96" y2="96" />}
      {marks.map(
        (mark) =>
          mark !== 'dropped' && (
            <g key={mark} class={`die-badge die-${mark}`} transform={`translate(${BADGES[mark].x} 14)`}>
              <circle r="18" />
              <path d={BADGES[mark].sign} />
            </g>
          ),
      )}
    </svg>
  );
}

/** Animates a hop and a whole turn. The die ends where it began. */
function tumble(die: Element, direction: number): void {
  const pose = (rise: number, turn: number, scale: number): string =>
    `translateY(${-rise}px) rotate(${turn * direction}turn) scale(${scale})`;
  die.animate(
    { transform: [pose(0, 0, 1), pose(14, 0.5, 0.7), pose(0, 1, 1)] },
    { duration: 340, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' },
  );
}

/** A roll's dice, drawn smaller when there are many. They show their faces at once, and tumble for each new `roll`. */
export function Dice({ dice, roll }: { dice: readonly Die[]; roll?: string }): VNode {
  const sizeClass = dice.length > 14 ? 'heap' : dice.length > 4 && 'handful';
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (sizeClass === 'heap' || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const [at, die] of [...(container.current?.children ?? [])].entries()) tumble(die, at % 2 ? 1 : -1);
  }, [roll, sizeClass]);
  return (
    <div ref={container} data-roll={roll} class={classes('dice', sizeClass)}>
      {dice.map((die, at) => (
        <DieFace key={at} {...die} />
      ))}
    </div>
  );
}
