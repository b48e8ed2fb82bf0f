import { rectOf } from '../../testing/sessions';
import { PLAIN, decodePresentation, paceOf } from './exhibit';

describe('a stored presentation', () => {
  it('lets a damaged part take its default, alone', () => {
    expect(decodePresentation('')).toEqual(PLAIN);
    expect(decodePresentation('1,2,0,4;20,1,0;a;b')).toEqual({ view: null, pace: paceOf(20), caption: 'a;b' });
    expect(decodePresentation('-1,2,3,4;101,1,0;')).toEqual({ ...PLAIN, view: rectOf(-1, 2, 3, 4) });
    expect(decodePresentation(`;;${'x'.repeat(9000)}`).caption.length).toBe(500);
  });
});
