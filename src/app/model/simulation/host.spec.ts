import { at } from '../../../testing/sessions';
import { GLIDER } from '../../../testing/known-patterns';
import { until } from '../../../testing/workers';
import { worldWith } from '../../../testing/worlds';
import { HOME, viewportOf } from '../../core/display/camera';
import { Tint } from '../../core/display/tints';
import { Engine } from '../../core/engine/engine';
import { decodeSaved } from '../../core/formats/saved';
import { populationOf } from '../../core/pattern/pattern';
import { NO_INFO } from '../../core/world';
import { Host } from './host';
import type { FromWorker, Scene } from './protocol';
import type { OperationName } from './traits';

describe('the worker host', () => {
  const world = worldWith(GLIDER, 'B3/S23:T8,8');
  const scene: Scene = {
    viewport: viewportOf(HOME, { surface: world.surface, screen: { width: 80, height: 80, pixelRatio: 1 } }),
    trails: false,
    lanes: false,
    allowFlashing: false,
    previewChanges: false,
    ghostAt: null,
    sketch: null,
    inspected: null,
  };
  /** Its glider takes 16 million generations to come home, so there is no cycle to skip. */
  const slowWorld = { ...worldWith(GLIDER, 'B3/S23:T2003,1999'), info: NO_INFO };
  let sent: FromWorker[];
  let host: Host;
  let calls: number;

  const all = <Type extends FromWorker['type']>(type: Type) =>
    sent.filter((message): message is Extract<FromWorker, { type: Type }> => message.type === type);
  const status = () => all('status').at(-1)!.status;
  const replied = (id: number) => all('reply').some((reply) => reply.id === id);

  function call(name: OperationName, ...args: unknown[]) {
    host.receive({ type: 'call', id: ++calls, name, args });
    return calls;
  }

  beforeEach(() => {
    const messages: FromWorker[] = (sent = []);
    calls = 0;
    host = new Host(new Engine(), (message) => messages.push(message));
    call('open', { ...world, info: NO_INFO });
  });

  it('answers queries during long work, and cancels it on an exact generation', async () => {
    call('open', slowWorld);
    const leap = call('goTo', 10n ** 15n, { label: 'go' });
    await until(() => all('progress').length);
    const query = call('selectedPopulation');
    expect([leap, query].map(replied)).toEqual([false, true]);

    host.receive({ type: 'cancel', id: leap });
    expect(replied(leap)).toBeTrue();
    expect(all('reply').at(-1)!.outcome.kind).toBe('cancelled');
    expect(all('progress').at(-1)!.progress).toBeNull();
    expect(status().generation).toBeGreaterThan(1n);
    expect(status().population).toBe(5n);
  });

  it('holds a change back until the work before it has proved long', async () => {
    call('open', slowWorld);
    call('goTo', 10n ** 15n, { label: 'go' });
    const change = call('clear', 'clear');
    expect(replied(change)).toBeFalse();
    await until(() => replied(change));
    expect([status().generation, status().population]).toEqual([0n, 0n]);
  });

  it('lets any change cut a run short', () => {
    const sprint = call('sprint', 1);
    call('halt');
    expect(replied(sprint)).toBeTrue();
  });

  it('replies to a refusal with its reason, and reports anything else as a crash', () => {
    call('paint', at(0, 0), at(10 ** 9, 0), 1);
    expect(all('reply').at(-1)!.outcome).toEqual({ kind: 'refused', reason: jasmine.stringContaining('Zoom in') });
    call('open', null);
    expect(all('crash').length).toBe(1);
  });

  it('sends no new frame until the last was shown, and then only the latest', async () => {
    host.receive({ type: 'scene', scene });
    call('goBy', 1n, { label: 'step' });
    call('clear', 'clear');
    expect(all('frame').length).toBe(1);
    host.receive({ type: 'shown' });
    await until(() => all('frame').length === 2);
    expect(all('frame').map(({ frame }) => frame.shades.filter(Boolean).length)).toEqual([5, 0]);
  });

  it('previews the next generation and explains a cell across the edge', () => {
    host.receive({ type: 'scene', scene: { ...scene, previewChanges: true, inspected: at(-4, -4) } });
    const { tints, inspection } = all('frame')[0].frame;
    const count = (tint: number) => tints!.filter((each) => each === tint).length;
    expect([count(Tint.comingBirth), count(Tint.comingDeath)]).toEqual([2, 2]);
    expect(inspection!.neighbors).toContain(at(3, 3));
  });

  it('saves the last stroke before the work is replaced', () => {
    call('paint', at(-4, -4), at(-4, -4), 1);
    call('clear', 'clear');
    const populations = all('snapshot').map(({ snapshot }) => populationOf(decodeSaved(snapshot.present).pattern));
    expect(populations).toContain(6n);
  });
});
