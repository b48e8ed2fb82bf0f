import { BLINKER, GLIDER } from '../../testing/known-patterns';
import { rectOf } from '../../testing/sessions';
import { pause, until } from '../../testing/workers';
import { worldWith } from '../../testing/worlds';
import { paletteOf } from '../core/display/palette';
import { Engine } from '../core/engine/engine';
import { paceOf } from '../core/exhibit';
import { type Playback, Player } from './player';
import { servePlayer } from './worlds';

describe('the player', () => {
  const palette = paletteOf({ background: '#fff000', creature: '#000000', grid: '#fff000' });
  const playbacks: Playback[] = [];
  let page: HTMLElement;
  let player: Player;
  let connections: number;
  let posted: jasmine.Spy;

  beforeEach(() => {
    page = document.body.appendChild(document.createElement('div'));
    page.style.cssText = 'position: fixed; top: 0';
    posted = jasmine.createSpy();
    connections = 0;
    player = new Player((port) => {
      connections++;
      servePlayer(port, new Engine());
      port.addEventListener('message', ({ data }) => posted(data));
    });
  });

  afterEach(() => {
    for (const playback of playbacks.splice(0)) playback.detach();
    page.remove();
  });

  function play(body: string, rule: string, isPlaying = true) {
    const canvas = page.appendChild(document.createElement('canvas'));
    canvas.style.cssText = 'width: 24px; height: 24px';
    const clip = { world: worldWith(body, rule), framing: rectOf(0, 0, 4, 4), pace: paceOf(50), lead: 0n, loop: 1000n };
    playbacks.push(player.attach(canvas));
    playbacks.at(-1)!.show({ clip, palette, isPlaying });
    return canvas;
  }

  /** How many different pictures a canvas shows in the time that it takes to ask for so many. */
  async function picturesOn(canvas: HTMLCanvasElement, requests: number) {
    const pictures = new Set<string>();
    const end = posted.calls.count() + requests;
    await until(() => (canvas.width < 300 && pictures.add(canvas.toDataURL()), posted.calls.count() >= end));
    return pictures.size;
  }

  it('plays many worlds on one worker, each under its own rule', async () => {
    const paused = play(BLINKER, 'B3/S23', false);
    const still = play(BLINKER, 'B/S012');
    const blinking = play(BLINKER, 'B3/S23');
    for (let count = 0; count < 17; count++) play(GLIDER, 'B3/S23:T8,8');
    expect(await Promise.all([paused, still, blinking].map((canvas) => picturesOn(canvas, 400)))).toEqual([1, 1, 2]);
    expect(connections).toBe(1);
  });

  it('rests while it is off screen, and goes on where it was', async () => {
    const canvas = play(BLINKER, 'B3/S23');
    await picturesOn(canvas, 3);
    page.style.top = '-500px';
    await pause(200);
    posted.calls.reset();
    await pause(200);
    expect(posted).not.toHaveBeenCalled();
    page.style.top = '0';
    await picturesOn(canvas, 3);
    expect(posted.calls.allArgs().filter(([request]) => request.world)).toEqual([]);
  });

  it('starts again when the pattern has left the picture', async () => {
    await picturesOn(play(GLIDER, 'B3/S23'), 60);
    expect(posted.calls.allArgs().filter(([request]) => request.world).length).toBeGreaterThan(1);
  });
});
