import { TestBed } from '@angular/core/testing';
import { strToU8, zipSync } from 'fflate';
import { BLINKER, BLOCK, GLIDER, rleFile } from '../../testing/known-patterns';
import { DRIFT_RULE } from '../../testing/reference-states';
import { userWith } from '../../testing/scripted-user';
import { RuleShelf } from '../model/storage/rule-shelf';
import { ImportController } from './import.controller';
import { PASTE_ANSWERS } from './paste-question';

const DRIFTER = 'x = 2, y = 1, rule = Drift\nBA!\n';

describe('ImportController', () => {
  afterEach(async () => {
    const shelf = TestBed.inject(RuleShelf);
    for (const name of (await shelf.load()).keys()) await shelf.forget(name);
  });

  it('remembers all the rule files in a zip, of either age, and says which could not be read', async () => {
    const user = await userWith(BLINKER);
    const table = 'n_states:3\nneighborhood:Moore\nsymmetries:none';
    const files = { 'a/Drift.rule': DRIFT_RULE, 'Old.table': table, 'Bad.rule': '@RULE Bad', 'readme.txt': 'Rules' };
    const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
    await TestBed.inject(ImportController).openDelivery({
      files: [new File([zip as BlobPart], 'rules.zip')],
      texts: [],
    });
    expect(user.shown.at(-1)).toMatch(/^2 rules are remembered. 1 file could not be read. Bad.rule has no @TABLE/);
    await user.drop({ 'old.rle': 'x = 1, y = 1, rule = Old\nB!' });
    expect(user.simulation.status().rule.notation).toBe('Old');
  });

  it('takes a missing rule as it is pasted from its page', async () => {
    const user = await userWith(BLINKER);
    await user.drop({ 'drifter.rle': DRIFTER });
    await user.paste(`Rule:Drift\nFrom LifeWiki\n${DRIFT_RULE}\nThis page was last edited in May.`);
    expect(user.simulation.status().rule.notation).toBe('Drift');
  });

  it('opens a dropped file under its name, and keeps the work if a file is no pattern', async () => {
    const user = await userWith(BLINKER);
    await user.drop({ 'notes.txt': 'Buy milk' });
    expect([await user.cells(), user.shown.at(-1)]).toEqual([BLINKER, jasmine.stringMatching(/No pattern/)]);
    await user.drop({ 'ship.rle': rleFile(GLIDER, 'B36/S23') });
    const { info, rule } = user.simulation.status();
    expect([await user.cells(), info.name, rule.notation]).toEqual([GLIDER, 'ship', 'B36/S23']);
  });

  it('asks which pattern of a zip to open, and which symbol of a board lives', async () => {
    const user = await userWith(BLINKER);
    const zip = new File(
      [zipSync({ 'a.rle': strToU8(rleFile(BLOCK, 'B3/S23')), 'b.txt': strToU8('XOX\nXXO\nOOO') }) as BlobPart],
      'both.zip',
    );
    user.willAnswer('list', ({ options }) => options[1]);
    user.willAnswer('liveSymbol', () => 'O');
    await TestBed.inject(ImportController).openDelivery({ files: [zip], texts: [] });
    expect(await user.cells()).toBe(GLIDER);
  });

  it('pastes as a ghost, and offers to open a pattern of another rule instead', async () => {
    const user = await userWith(BLINKER);
    await user.paste(GLIDER);
    expect([user.simulation.status().ghost !== null, await user.cells()]).toEqual([true, BLINKER]);
    user.willAnswer('choice', () => PASTE_ANSWERS.open);
    await user.paste(rleFile(BLOCK, 'B36/S23'));
    expect([user.simulation.status().rule.notation, await user.cells()]).toEqual(['B36/S23', BLOCK]);
  });

  it('holds a pattern until its rule file comes, and asks before it replaces a new drawing', async () => {
    const user = await userWith(BLINKER);
    await user.drop({ 'drifter.rle': DRIFTER });
    expect(user.shown.at(-1)).toContain('Drift.rule');
    await user.choose('Rotate right');
    await user.drop({ 'Drift.rule': DRIFT_RULE });
    expect([await user.cells(), user.shown.at(-1)]).toEqual(['o$o$o!', jasmine.stringMatching(/can open now/)]);
    user.take('Open it');
    await user.sees(() => user.simulation.status().rule.notation === 'Drift');
    expect(user.simulation.status().population).toBe(2n);
  });
});
