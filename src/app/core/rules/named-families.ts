import type { NamedRule } from './named-rules';

/** Well-known rules beyond two states and eight neighbors, by family, best known first. */
export const NAMED_FAMILIES = {
  generations: [
    { name: "Brian's Brain", notation: '/2/3' },
    { name: 'Star Wars', notation: '345/2/4' },
    { name: 'Frogs', notation: '12/34/3' },
    { name: 'Fireworks', notation: '2/13/21' },
    { name: 'Bloomerang', notation: '234/34678/24' },
    { name: 'Lava', notation: '12345/45678/8' },
    { name: 'Spirals', notation: '2/234/5' },
    { name: 'Sticks', notation: '3456/2/6' },
    { name: 'Transers', notation: '345/26/5' },
  ],
  range: [
    { name: "Bosco's Rule", notation: 'R5,C0,M1,S34..58,B34..45,NM' },
    { name: 'Bugsmovie', notation: 'R10,C0,M1,S123..212,B123..170,NM' },
    { name: 'Globe', notation: 'R8,C0,M0,S163..223,B74..252,NM' },
    { name: 'Majorly', notation: 'R7,C0,M1,S113..225,B113..225,NM' },
    { name: 'Waffle', notation: 'R7,C0,M1,S100..200,B75..170,NM' },
    { name: 'Modern Art', notation: 'R10,C255,M1,S2..3,B3..3,NM' },
  ],
  tree: [
    { name: 'WireWorld', notation: 'WireWorld' },
    { name: "Langton's Ant", notation: 'Langtons-Ant' },
  ],
} as const satisfies Record<string, readonly NamedRule[]>;
