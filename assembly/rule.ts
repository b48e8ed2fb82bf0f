// Turns a rule's table of 512 neighborhoods into what the fastest kernel for it needs.

export const enum Kernel {
  Conway,
  Counts,
  Table,
}

const CENTER = 16;
const CONWAY_BIRTHS = 1 << 3;
const CONWAY_SURVIVALS = (1 << 2) | (1 << 3);

const TABLE = memory.data(512);
/** For `Kernel.Counts`: nine pairs of masks, the coefficients of the rule as a polynomial in the count's bits. */
export const TERMS = memory.data(9 * 32, 16);
/** For `Kernel.Table`: a byte for each upper and middle row, with a bit for each lower row. */
export const OUTCOMES = memory.data(64, 16);

export let kernel = Kernel.Conway;

/** Where the caller writes the table before `loadRule`. */
export function ruleTable(): usize {
  return TABLE;
}

export function loadRule(): void {
  const births = countsThatLive(0);
  const survivals = countsThatLive(CENTER);
  if (!followsCounts(births, survivals)) {
    kernel = Kernel.Table;
    storeOutcomes();
  } else if (births !== CONWAY_BIRTHS || survivals !== CONWAY_SURVIVALS) {
    kernel = Kernel.Counts;
    storeTerms(TERMS, births);
    storeTerms(TERMS + 16, births ^ survivals);
  } else {
    kernel = Kernel.Conway;
  }
}

function aliveNext(neighborhood: i32): i32 {
  return load<u8>(TABLE + neighborhood);
}

/** A bit for each count of neighbors with which a cell in this state can be alive next. */
function countsThatLive(center: i32): i32 {
  let counts = 0;
  for (let i = 0; i < 512; i++) {
    if ((i & CENTER) === center) counts |= aliveNext(i) << popcnt(i & ~CENTER);
  }
  return counts;
}

function followsCounts(births: i32, survivals: i32): bool {
  for (let i = 0; i < 512; i++) {
    const counts = i & CENTER ? survivals : births;
    if (((counts >> popcnt(i & ~CENTER)) & 1) !== aliveNext(i)) return false;
  }
  return true;
}

/** The algebraic normal form: a term's coefficient is the parity of the outcomes of the counts within its bits. */
function storeTerms(first: usize, counts: i32): void {
  for (let term = 0; term <= 8; term++) {
    let parity = 0;
    for (let count = 0; count <= term; count++) {
      if ((count & term) === count) parity ^= (counts >> count) & 1;
    }
    v128.store(first + term * 32, i32x4.splat(-parity));
  }
}

function storeOutcomes(): void {
  for (let rows = 0; rows < 64; rows++) {
    const upperRows = (mirrored(rows & 7) << 6) | (mirrored(rows >> 3) << 3);
    let outcomes = 0;
    for (let lower = 0; lower < 8; lower++) outcomes |= aliveNext(upperRows | mirrored(lower)) << lower;
    store<u8>(OUTCOMES + rows, outcomes);
  }
}

/** The table has its west cell in the high bit, and a row of cells has it in the low bit. */
function mirrored(three: i32): i32 {
  return ((three & 1) << 2) | (three & 2) | (three >> 2);
}
