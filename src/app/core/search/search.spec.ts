import fc from 'fast-check';
import { cellsOf } from '../../../testing/patterns';
import { SEARCH_V1, SEARCH_V2 } from '../../../testing/stored-forms';
import { readPattern } from '../formats/read';
import { boundsOf } from '../pattern/pattern';
import type { SoupSymmetry } from '../pattern/soup-symmetry';
import { Refusal } from '../refusal';
import { runBatch } from './batch';
import { soupPattern } from '../formats/hash-soup';
import { describeProgress } from './progress';
import { emptyResult, explodes, type SearchResult, type SoupRange, sumOf } from './result';
import { type BatchRunner, Search } from './search';
import { settingsFrom, soupAddress } from './settings';
import { csvOfSearch, readSearch, writeSearch } from './stored';

const fresh = (typed = {}) => emptyResult(settingsFrom({ seed: 'k_test', ...typed }));
const timeless = (result: SearchResult) => JSON.stringify({ ...result, seconds: 0 });

function searched(goal: SoupRange, earlier = fresh()) {
  const search = new Search(earlier, goal);
  search.runWith(runBatch);
  return search.result();
}

describe('a search', () => {
  it('counts what apgsearch does', () => {
    expect(searched([0, 40], fresh({ symmetry: 'C2_1', rule: 'b3s23' })).objects).toEqual({
      xp2_318c: 2,
      xp2_7: 548,
      xp2_7e: 6,
      xq4_153: 160,
      xq4_6frc: 2,
      xs4_252: 21,
      xs4_33: 530,
      xs5_253: 72,
      xs6_356: 52,
      xs6_696: 282,
      xs7_2596: 82,
      xs7_25ac: 8,
      xs8_6996: 16,
    });
  });

  it('gives one result however its batches come back, and has a whole range all the while', async () => {
    const expected = timeless(searched([5, 120]));
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), fc.integer({ min: 1, max: 5 }), async (scheduler, threads) => {
        const search = new Search(fresh(), [5, 120]);
        const runner: BatchRunner = (batch) => {
          const { ranges, soups } = search.result();
          expect(ranges).toEqual(soups > 0 ? [[5, soups]] : []);
          return scheduler.schedule(Promise.resolve(runBatch(batch)));
        };
        await scheduler.waitFor(search.run(new Array<BatchRunner>(threads).fill(runner)));
        expect(timeless(search.result())).toBe(expected);
      }),
      { numRuns: 5 },
    );
  });

  it('is the sum of its parts, and fills the gaps of an earlier result', () => {
    const whole = searched([0, 60]);
    const first = searched([0, 20]);
    const middle = searched([20, 15]);
    const last = searched([35, 25]);
    expect(timeless(sumOf([last, first, middle]))).toBe(timeless(whole));
    expect(timeless(searched([0, 60], middle))).toBe(timeless(whole));
    expect(whole.samples['xs4_33'].length).toBe(10);
    expect(whole.longest.length).toBe(10);
  });

  it('refuses to add overlapping ranges, and other rules, seeds or symmetries', () => {
    const first = searched([0, 10]);
    expect(() => sumOf([first, searched([7, 5])])).toThrowError(Refusal, /overlap: soups 7 to 9/);
    expect(() => sumOf([first, fresh({ rule: 'HighLife' })])).toThrowError(Refusal, /rules differ/);
    expect(() => sumOf([first, fresh({ seed: 'other' })])).toThrowError(Refusal, /seeds differ/);
    expect(() => sumOf([first, fresh({ symmetry: 'C4_1' })])).toThrowError(Refusal, /symmetries differ/);
  });

  it('ends after 32 soups of an exploding rule, and goes on if it is resumed', () => {
    const trial = searched([0, 1e9], fresh({ rule: 'B1/S' }));
    expect([trial.soups, trial.unsettled.length, explodes(trial)]).toEqual([32, 32, true]);
    expect(searched([0, 103], trial).soups).toBe(103);
    expect(searched([0, 40], fresh({ rule: 'B1/S' })).unsettled.length).toBe(40);
  });

  it('refuses birth on 0, edges and an empty seed', () => {
    expect(() => fresh({ rule: 'B03/S23' })).toThrowError(Refusal, /B0/);
    expect(() => fresh({ rule: 'B3/S23:T8,8' })).toThrowError(Refusal, /plane/);
    expect(() => fresh({ seed: '' })).toThrowError(Refusal, /seed/);
  });

  it('refuses the other families, and asks for no rule file', () => {
    for (const rule of ['345/2/4', '23/03/4', 'Bosco', 'LifeHistory', 'WireWorld']) {
      expect(() => fresh({ rule })).toThrowError(Refusal, /for rules of two states/);
    }
    expect(() => fresh({ rule: 'Sample' })).toThrowError(Refusal, /"Sample" is unknown.*no rule file/);
  });

  it('says how far it is, how fast and how long it has left', () => {
    expect(describeProgress({ soups: 12_000, remaining: 988_000, rate: 2500 })).toBe(
      '12,000 of 1,000,000 soups, 2,500 a second, 7 min left',
    );
  });
});

describe('a stored search', () => {
  it('of version 1 opens whole, and is what the same soups give today', () => {
    const stored = readSearch(SEARCH_V1);
    expect(JSON.parse(writeSearch(stored))).toEqual({ ...JSON.parse(SEARCH_V1), version: 2, growing: [] });
    expect(JSON.parse(writeSearch(readSearch(SEARCH_V2)))).toEqual({ ...JSON.parse(SEARCH_V2), growing: [] });
    expect(timeless(stored)).toBe(timeless(searched([322, 2], fresh({ rule: 'b36s23' }))));
  });

  it('may be laid out on many lines, or be several results on a line each', () => {
    const indented = JSON.stringify(JSON.parse(SEARCH_V1), null, 2).replaceAll('\n', '\r\n');
    expect(readSearch(indented)).toEqual(readSearch(SEARCH_V1));
    expect(readSearch(writeSearch(searched([0, 2])) + writeSearch(searched([2, 1]))).ranges).toEqual([[0, 3]]);
  });

  it('is refused with the cause if it is damaged, or from a later release', () => {
    expect(() => readSearch(SEARCH_V1.slice(0, 90))).toThrowError(Refusal, /cut off/);
    expect(() => readSearch(SEARCH_V1.replace('"version":1', '"version":3'))).toThrowError(Refusal, /later release/);
    expect(() => readSearch(SEARCH_V1.replace('"soups":2', '"soups":3'))).toThrowError(Refusal, /"soups"/);
    const fields = fc.constantFrom(...Object.keys(JSON.parse(SEARCH_V1)));
    fc.assert(
      fc.property(fields, fc.jsonValue(), (field, value) => {
        try {
          csvOfSearch(readSearch(JSON.stringify({ ...JSON.parse(SEARCH_V1), [field]: value })), () => undefined);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
    );
  });

  it('is a table with the address of a soup for each object', () => {
    const [heading, block] = csvOfSearch(readSearch(SEARCH_V1), () => 'block').split('\r\n');
    expect(heading).toBe('\ufeffapgcode,name,count,frequency,first soup,address');
    expect(block).toBe('xs4_33,block,6,0.4,322,https://catagolue.hatsya.com/hashsoup/C1/k_test322/b36s23');
  });

  it('keeps the C2_2 soups of version 1 apart from those of today', () => {
    const stored = (seed: string) => SEARCH_V1.replace('"C1"', '"C2_2"').replace('B36', 'B3').replace('k_test', seed);
    const old = readSearch(stored('k_test'));
    const shapeOf = (symmetry: SoupSymmetry, name: string) => {
      const { width, height } = boundsOf(soupPattern(name, symmetry))!;
      return `${width}×${height}`;
    };
    expect([old.objects, old.samples]).toEqual([JSON.parse(SEARCH_V1).objects, JSON.parse(SEARCH_V1).samples]);
    expect([shapeOf(old.symmetry, 'k_test3'), shapeOf('C2_2', 'l_old3'), shapeOf('C2_2', 'k_test3')]).toEqual([
      '32×31',
      '32×31',
      '31×32',
    ]);
    expect(cellsOf(readPattern(soupAddress(old, 3)).world.pattern)).toEqual(
      cellsOf(soupPattern('k_test3', old.symmetry)),
    );
    expect(readSearch(writeSearch(old))).toEqual(old);
    expect(() => sumOf([old, readSearch(SEARCH_V2)])).toThrowError(/symmetries differ/);
    expect([readSearch(stored('l_old')).symmetry, readSearch(SEARCH_V2).symmetry]).toEqual(['C2_2', 'C2_2']);
  });
});
