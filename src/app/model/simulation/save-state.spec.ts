import fc from 'fast-check';
import { recordOf, summaryIn } from '../storage/work-record';
import { isAtStake, isInFile, isIrreplaceable, type SaveEvent, saveStateAfter, saveStateOf } from './save-state';

describe('the save state', () => {
  const after = (source: 'blank' | 'opened' | 'random', ...events: SaveEvent[]) => {
    const state = events.reduce(saveStateAfter, saveStateOf(source, 0n));
    return { asterisk: !isInFile(state, 5n), atStake: isAtStake(state), irreplaceable: isIrreplaceable(state) };
  };
  const SAFE = { asterisk: false, atStake: false, irreplaceable: false };
  const AT_RISK = { asterisk: true, atStake: true, irreplaceable: true };
  const drawn = { kind: 'edited', isAtStart: true } as const;
  const savedAt = (generation: bigint): SaveEvent => ({
    kind: 'saved',
    generation,
    isOrigin: generation === 0n,
    isStart: generation === 0n,
  });

  it('has nothing at risk in what was opened, and nothing irreplaceable in a random fill', () => {
    expect([after('opened'), after('blank')]).toEqual([SAFE, SAFE]);
    expect(after('random')).toEqual({ ...AT_RISK, irreplaceable: false });
  });

  it('counts a drawing and a description alike, until they are saved from their start', () => {
    expect([after('blank', drawn), after('opened', { kind: 'described' })]).toEqual([AT_RISK, AT_RISK]);
    expect(after('blank', drawn, savedAt(3n))).toEqual({ ...AT_RISK, asterisk: false });
    expect(after('blank', drawn, savedAt(0n))).toEqual(SAFE);
  });

  it('is back in its file after a Reset past an edit, unless the rule has changed', () => {
    const reset = (isChanged: boolean) =>
      after('opened', { kind: 'edited', isAtStart: false }, { kind: 'reset', generation: 0n, isChanged });
    expect([reset(false), reset(true)]).toEqual([SAFE, AT_RISK]);
  });

  it('has an edit irreplaceable whatever came before, and comes back from its record', () => {
    const events = fc.constantFrom<SaveEvent>(
      drawn,
      savedAt(0n),
      savedAt(4n),
      { kind: 'described' },
      { kind: 'emptied' },
    );
    const property = fc.property(fc.array(events), fc.boolean(), (past, isAtStart) => {
      const saveState = [...past, { kind: 'edited', isAtStart } as const].reduce(
        saveStateAfter,
        saveStateOf('opened', 0n),
      );
      const summary = { workId: 'a', name: '', generation: 0n, population: 1n, savedAt: 1, bytes: 1, presentation: '' };
      expect(isIrreplaceable(saveState)).toBeTrue();
      expect(summaryIn(recordOf({ ...summary, saveState }))!.saveState).toEqual(saveState);
    });
    fc.assert(property);
  });
});
