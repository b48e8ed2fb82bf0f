import { SETTINGS_KEY, loadSettings, storeSettings } from './stored-settings';

describe('stored settings', () => {
  beforeEach(() => localStorage.removeItem(SETTINGS_KEY));
  afterEach(() => localStorage.removeItem(SETTINGS_KEY));

  it('keep each change, at any size', () => {
    storeSettings({ rate: 42 });
    storeSettings({ stride: 2n ** 100n, gridLines: false });
    expect(loadSettings()).toEqual(jasmine.objectContaining({ rate: 42, stride: 2n ** 100n, gridLines: false }));
  });

  it('lose only the fields that are damaged', () => {
    localStorage.setItem(SETTINGS_KEY, '{"rate":101,"stride":"0","colors":{"background":"red"},"trails":true}');
    expect(loadSettings()).toEqual(jasmine.objectContaining({ rate: 10, stride: 1n, colors: null, trails: true }));
  });

  for (const text of ['{', 'null', '7', '[]']) {
    it(`fall back to the defaults for ${text}`, () => {
      const defaults = loadSettings();
      localStorage.setItem(SETTINGS_KEY, text);
      expect(loadSettings()).toEqual(defaults);
    });
  }
});
