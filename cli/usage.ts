import { DEFAULT_MEMORY_MB } from '../src/app/core/limits';

/** The command line itself is wrong, whatever the files hold. The command exits with 2. */
export class UsageError extends Error {}

export const DEFAULT_PORT = 3023;

export const HELP = `Conway's Game of Life, and every other two-state rule of the 3×3 neighborhood.

Usage:
  vivarium [--port N]                             serve the application on this machine
  vivarium run FILE --generations N [--out FILE]  evolve a pattern
  vivarium identify FILE                          say what a pattern is, or what becomes of it
  vivarium census FILE                            count the objects that a pattern leaves

FILE is RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode, plain, gzipped or zipped.
A FILE of - is standard input. A file with no suffix on its rule runs on the infinite plane.

Options:
  --port N         where to serve; 0 is any free port (default ${DEFAULT_PORT}, or the next free one)
  --generations N  how far to run: 1000, 1,000,000, 1e6 or "2^100"
  --out FILE       write the result as .rle, .cells, .lif or .mc, gzipped if .gz follows;
                   - is RLE on standard output
  --rule R         in place of the file's rule: B36/S23, HighLife, B2-a/S12, B3/S23:T80,50
  --size 80x50     run on a grid of so many columns and rows; a torus unless edges are given
  --edges E        torus, walls, cylinder-x, cylinder-y, frozen, klein, cross-surface, sphere
                   or unbounded
  --entry NAME     which pattern to read from a zip of several
  --effort N       let identify and census look N times as far (default 1)
  --memory MB      the memory cap on the plane (default ${DEFAULT_MEMORY_MB})
  --json           print the result as one line of JSON
  -h, --help       print this text
  -v, --version    print the version

Exit status: 0 on success, 1 for bad input, 2 for wrong usage.`;
