import { writePattern } from '../src/app/core/formats/write';
import { PatternBuilder } from '../src/app/core/pattern/builder';
import { randomPattern } from '../src/app/core/pattern/soup';
import { seededRandom } from '../src/app/core/random';
import { parseRule } from '../src/app/core/rules/parse-rule';
import { type Grid, PLANE, rectOfGrid } from '../src/app/core/rules/surface';
import { NO_INFO, type NamedWorld } from '../src/app/core/world';
import { type Parts, type Row, scratchFile } from './harness';

export interface OtherRule {
  readonly name: string;
  readonly rule: string;
  readonly isotropic: boolean;
}

const OTHER_RULES: Record<string, OtherRule> = {
  'day-and-night': { name: 'Day & Night', rule: 'B3678/S34678', isotropic: false },
  seeds: { name: 'Seeds', rule: 'B2/S', isotropic: false },
  highlife: { name: 'HighLife', rule: 'B36/S23', isotropic: false },
  'without-death': { name: 'Life without Death', rule: 'B3/S012345678', isotropic: false },
  'just-friends': { name: 'Just Friends', rule: 'B2-a/S12', isotropic: true },
  tlife: { name: 'tlife', rule: 'B3/S2-i34q', isotropic: true },
};

export function partsForOtherRules(measure: (rule: OtherRule) => Row): Parts {
  return Object.fromEntries(Object.entries(OTHER_RULES).map(([part, rule]) => [part, () => [measure(rule)]]));
}

/** A square half filled at random, always the same for one size. */
export function soup(side: number, rule: string, edges: 'torus' | 'unbounded'): NamedWorld {
  const torus: Grid = { edges: 'torus', columns: side, rows: side };
  const pattern = randomPattern(rectOfGrid(torus), 0.5, 1970);
  return { rule: parseRule(rule), surface: edges === 'torus' ? torus : PLANE, generation: 0n, pattern, info: NO_INFO };
}

/** The path of a soup in RLE. */
export function soupFile(...description: Parameters<typeof soup>): string {
  return scratchFile(`soup-${description.join('-').replace('/', '')}.rle`, writePattern(soup(...description), 'rle'));
}

/** 64×64 soups of 16×16 cells, 1,024 cells apart. */
export function smallSoupsFile(): string {
  const builder = new PatternBuilder();
  const random = seededRandom(1970);
  const placeOf = (index: number): number => (index >> 4) * 1024 + (index & 15);
  for (let y = 0; y < 1024; y++) {
    for (let x = 0; x < 1024; x++) if (random() % 2) builder.addRun(placeOf(x), placeOf(y), 1);
  }
  return scratchFile(
    'small-soups.rle',
    writePattern({ ...soup(1, 'B3/S23', 'unbounded'), pattern: builder.build() }, 'rle'),
  );
}

/** A million cells over 10^9 × 10^9, as a list of coordinates. */
export function scatteredFile(): string {
  const random = seededRandom(1970);
  const lines = Array.from({ length: 1e6 }, () => `${random() % 1e9} ${random() % 1e9}\n`);
  return scratchFile('scattered.lif', `#Life 1.06\n${lines.join('')}`);
}
