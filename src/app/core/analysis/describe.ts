import { headingOf } from '../lane';
import { brief, capitalized, counted, gcd, grouped } from '../numbers';
import type { Growth, Gun, Periodic, Remains, Settling, Unknown, Verdict } from './verdict';

/** The name of the object with that apgcode, if it has one. */
export type NameOf = (apgcode: string) => string | undefined;

/** The verdict in a sentence or two. What holds at `since`, the first generation searched, may have begun earlier. */
export function describeVerdict(verdict: Verdict, nameOf: NameOf, since?: bigint): string {
  switch (verdict.kind) {
    case 'dies':
    case 'settles':
      return describeSettling(verdict, verdict.generation === since && since > 0n);
    case 'gun':
      return describeGun(verdict, nameOf);
    case 'unknown':
      return describeUnknown(verdict);
    default: {
      const name = nameOf(verdict.apgcode);
      const what = describePeriodic(verdict);
      return `${capitalized(name ? `${name}: ${what}` : what)}.`;
    }
  }
}

function describeSettling({ kind, generation, population, into }: Settling, already: boolean): string {
  if (kind === 'dies') return `${already ? 'Already dead' : 'Dies'} at generation ${generation}.`;
  const cells = counted(population, 'cell');
  const when = already
    ? `Already settled at generation ${generation}, with`
    : `Settles at generation ${generation} with`;
  return `${when} ${cells}${into ? `, into ${describeRemains(into)}` : ''}.`;
}

function describeRemains({ period, spaceships }: Remains): string {
  const staying = period === 1n ? 'still life' : period && `a period-${grouped(period)} cycle`;
  return [staying, spaceships > 0 && counted(spaceships, 'escaping spaceship')].filter(Boolean).join(' and ');
}

function describePeriodic(periodic: Periodic): string {
  if (periodic.kind === 'still-life') return 'a still life';
  const period = `period ${grouped(periodic.period)}`;
  if (periodic.kind === 'oscillator') return `an oscillator with ${period}`;
  return `a spaceship with ${period}, moving ${headingOf(periodic)} at ${speedOf(periodic)}`;
}

/** `c/4 diagonal`, `2c/5 orthogonal` or `(2,1)c/6 oblique`. */
export function speedOf({ dx, dy, period }: Periodic): string {
  const [near, far] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  if (near !== 0 && near !== far) return `(${far},${near})c/${period} oblique`;
  const common = Number(gcd(BigInt(far), BigInt(period)));
  const fraction = `${far === common ? '' : far / common}c${period === common ? '' : `/${period / common}`}`;
  return `${fraction} ${near === 0 ? 'orthogonal' : 'diagonal'}`;
}

function describeGun({ period, fires }: Gun, nameOf: NameOf): string {
  const ships = fires.map((apgcode) => {
    const name = nameOf(apgcode);
    return name ? `${name}s` : `spaceships ${apgcode}`;
  });
  return `A period-${period} gun that fires ${ships.join(' and ')}.`;
}

/** `5 cells every 20 generations`. */
export function describeGrowth({ period, cells }: Growth): string {
  return `${counted(cells, 'cell')} every ${period === 1 ? 'generation' : counted(period, 'generation')}`;
}

function describeUnknown({ generation, population, bound, limit, growth }: Unknown): string {
  if (growth) return `It grows by ${describeGrowth(growth)}, as a puffer or a rake does.`;
  const cells = counted(population, 'cell', brief(population));
  return bound === 'population'
    ? `Unknown: at generation ${generation} it has ${cells}, more than the search's bound of ${grouped(limit)}.`
    : `Unknown: no repeat was found in ${counted(limit, 'generation')}, after which it has ${cells}.`;
}
