import { BLINKER, GLIDER } from '../../testing/known-patterns';
import { userWith } from '../../testing/scripted-user';
import { parseRule } from '../core/rules/parse-rule';

describe('EditController', () => {
  it('turns, inverts and clears, and Undo takes each back', async () => {
    const user = await userWith(GLIDER);
    const seen: string[] = [];
    for (const command of ['Flip vertically', 'Invert', 'Clear', 'Undo', 'Undo', 'Undo']) {
      await user.choose(command);
      seen.push(await user.cells());
    }
    expect(seen).toEqual(['3o$2bo$bo!', '2o$obo!', '!', '2o$obo!', '3o$2bo$bo!', GLIDER]);
  });

  it('changes the rule and the grid, and keeps the cells', async () => {
    const user = await userWith(BLINKER);
    user.willAnswer('rule', (choice) => ({ ...choice, rule: parseRule('/2/3') }));
    user.willAnswer('size', () => ({ edges: 'walls', columns: 9, rows: 7 }));
    await user.choose('Rule…');
    await user.choose('Size and edges…');
    const { rule, surface } = user.simulation.status();
    expect([rule.states, surface.edges, await user.cells()]).toEqual([3, 'walls', BLINKER]);
  });

  it('goes to a far generation, and back to the start', async () => {
    const user = await userWith(GLIDER);
    user.willAnswer('generation', () => 10n ** 30n);
    await user.choose('Go to generation…');
    expect([user.simulation.status().generation, await user.cells()]).toEqual([10n ** 30n, GLIDER]);
    await user.choose('Reset');
    expect(user.simulation.status().generation).toBe(0n);
  });
});
