import type { Rule } from './rule';

const WIREWORLD = `@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
${[...'abcdefgh'].map((name) => `var ${name}={0,1,2,3}\nvar not${name}={0,2,3}`).join('\n')}
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,3
3,1,a,notb,notc,notd,note,notf,notg,1
@COLORS
1 0 140 255
2 235 60 60
3 215 160 50
@NAMES
0 empty
1 electron head
2 electron tail
3 wire`;

// An ant's state holds the square beneath it, and the way that it faced on arriving.
const LANGTONS_ANT = `@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var any={0,1,2,3,4,5,6,7,8,9}
${[...'nesw'].map((name) => `var ${name}={any}`).join('\n')}
var toOff={0,6,7,8,9}
var toOn={1,2,3,4,5}
var goesNorth={5,7}
var goesEast={2,8}
var goesSouth={3,9}
var goesWest={4,6}
toOff,n,e,goesNorth,w,2
toOff,n,e,s,goesEast,3
toOff,goesSouth,e,s,w,4
toOff,n,goesWest,s,w,5
toOn,n,e,goesNorth,w,6
toOn,n,e,s,goesEast,7
toOn,goesSouth,e,s,w,8
toOn,n,goesWest,s,w,9
toOff,n,e,s,w,0
toOn,n,e,s,w,1
@COLORS
${[2, 3, 4, 5, 6, 7, 8, 9].map((state) => `${state} 235 60 60`).join('\n')}
@NAMES
0 off
1 on
${['off', 'on'].flatMap((square, i) => ['north', 'east', 'south', 'west'].map((way, j) => `${2 + 4 * i + j} ant on ${square}, facing ${way}`)).join('\n')}`;

/** The rule files that need not be found, by name. Their states are numbered as in Golly. */
export const BUILT_IN_TABLES = new Map([
  ['WireWorld', WIREWORLD],
  ['Langtons-Ant', LANGTONS_ANT],
]);

/** The rule file that must go along with a rule for it to run elsewhere. It is empty for most. */
export function ruleFileOf(rule: Rule): string {
  return rule.kind === 'tree' && rule.source !== BUILT_IN_TABLES.get(rule.notation) ? rule.source : '';
}
