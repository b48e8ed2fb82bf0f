import fc from 'fast-check';
import { GLIDER } from '../../../testing/known-patterns';
import { later } from '../../../testing/worlds';
import { Engine } from '../engine/engine';
import { readPattern } from '../formats/read';
import { writePattern } from '../formats/write';
import { isLabel, placesAt } from './annotations';
import { blankDraft, draftOf, withChangedLabel, withNewLabel, withoutLabel } from './label-edits';
import { retimed } from './retime';
import { scriptOf } from './script';

const labelsOf = (comments: readonly string[]) => scriptOf(comments).annotations.filter(isLabel);
const playbackOf = (script: string) => scriptOf([`[[ ${script} ]]`]).playback;

describe('a script', () => {
  it('gives each label and arrow the style that holds where it stands', () => {
    const { annotations } = scriptOf([
      'A gate. [[ LABEL 1 2 8 "in" COLOR LABEL Yellow LABELSIZE 30',
      'LABELTRACK 1/4 -1/4 LABEL -3.5 4 -2 "two',
      'lines\\nof it" ]] and [[ COLOR ARROW 255 0 16 ARROWSIZE 4 0.5 ARROW 0 0 5 6 4 ]]',
    ]);
    expect(annotations.map(({ kind, places, zoom }) => [kind, places, zoom])).toEqual([
      ['label', [{ x: 1, y: 2 }], 8],
      ['label', [{ x: -3.5, y: 4 }], 0.5],
      [
        'arrow',
        [
          { x: 0, y: 0 },
          { x: 5, y: 6 },
        ],
        4,
      ],
    ]);
    expect(annotations.map(({ style }) => [style.size, style.color])).toEqual([
      [18, null],
      [30, '#ffff00'],
      [4, '#ff0010'],
    ]);
    expect(annotations.filter(isLabel).map(({ text }) => text)).toEqual(['in', 'two lines\nof it']);
    expect(placesAt(annotations[1], 8n)).toEqual([{ x: -1.5, y: 2 }]);
  });

  it('shows a label only in its generations, and tracks it from the first of them', () => {
    const [label] = labelsOf(['[[ LABELT 10 20 0 LABELTRACK 1 0 LABEL 0 0 8 "a" ]]']);
    expect([9n, 10n, 20n, 21n].map((generation) => placesAt(label, generation)[0]?.x)).toEqual([
      undefined,
      0,
      10,
      undefined,
    ]);
  });

  it('sets the view and the pace, but not by a later waypoint', () => {
    expect(playbackOf('THEME 6 X -4 Y 2.5 ZOOM 12 GPS 20 AUTOSTART STOP 40 T 30 ZOOM 2 LOOP 99 TRACK -1/2 0')).toEqual({
      x: -4,
      y: 2.5,
      zoom: 12,
      pace: { rate: 20, stride: 1n, fullSpeed: false },
      startsItself: true,
      stop: 40n,
      loop: 99n,
      track: { x: -0.5, y: 0 },
    });
    expect(playbackOf('Z -4 STEP 8 AUTOSTART OFF STOP OFF TRACKLOOP 4 1/4 1/4')).toEqual(
      jasmine.objectContaining({
        zoom: 0.25,
        pace: { rate: 60, stride: 8n, fullSpeed: false },
        startsItself: false,
        stop: null,
        loop: 4n,
        track: { x: 0.25, y: 0.25 },
      }),
    );
  });

  it('is not looked for outside its brackets, in a string, or in a wiki link', () => {
    const { playback, annotations } = scriptOf([
      'ZOOM 4 [[Glider]] X 3',
      '[[ TITLE "STOP 5 ]] ZOOM 2" ]] LABEL 0 0 1 "no"',
    ]);
    expect([playback.zoom, playback.x, playback.stop, annotations]).toEqual([null, null, null, []]);
  });

  it('names a command that would change the cells, and no color of one', () => {
    const noticesOf = (script: string) => readPattern(`#C [[ ${script} ]]\n${GLIDER}`).notices;
    expect(noticesOf('RLE a 3o! PASTE a 5 5 RANDOMIZE')).toEqual([jasmine.stringContaining('PASTE and RANDOMIZE')]);
    expect(noticesOf('COLOR PASTE Red THEME Book LABEL 0 0 4 "PASTE here"')).toEqual([]);
  });

  it('never keeps its pattern from opening, and gives only finite numbers', () => {
    const words = [
      '[[',
      ']]',
      'LABEL',
      'ARROW',
      'LABELT',
      'LABELTRACK',
      'LABELSIZE',
      'COLOR',
      'ZOOM',
      'STOP',
      'TRACK',
      'STEP',
    ];
    const values = ['0', '1', '-2', '1/3', '1/0', '9'.repeat(400), '"', '"a"', 'FIXED', 'constructor', '\n#C'];
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...words, ...values, ...values), { maxLength: 40, size: 'max' }),
        (tokens) => {
          const { world } = readPattern(`#CXRLE Gen=7\n#C [[ ${tokens.join(' ')}\nx = 3, y = 3\n${GLIDER}`);
          const { annotations, playback } = scriptOf(world.info.comments);
          const numbers = annotations.flatMap((each) => [
            each.zoom,
            each.style.size,
            ...each.places.flatMap(({ x, y }) => [x, y]),
          ]);
          expect([...numbers, playback.zoom ?? 0, playback.track?.x ?? 0].every(Number.isFinite)).toBeTrue();
        },
      ),
    );
  });
});

describe('a script that is saved after a run', () => {
  const POST = `#C [[ LABEL 9 9 8 "here" LABELTRACK 1/4 1/4 LABEL 1 -2 8 "glider" X 0 TRACK 1/4 1/4 STOP 100 ]]\nx = 3, y = 3\n${GLIDER}`;

  it('counts from the saved generation, as LifeViewer does, and opens with its labels where they were', () => {
    const { world } = readPattern(POST);
    const saved = new TextDecoder().decode(
      writePattern({ ...later(new Engine(), world, 40), info: world.info }, 'rle'),
    );
    expect(saved).toContain('#CXRLE Pos=10,10 Gen=40');
    expect(saved).toContain('LABEL 9 9 8 "here" LABELTRACK 1/4 1/4 LABEL 11 8 8 "glider" X 10 TRACK 1/4 1/4 STOP 60');
    expect(readPattern(saved).world.info.comments).toEqual(world.info.comments);
  });

  it('keeps a timed label in its place and its generations', () => {
    const upTo = (max: number) => fc.integer({ min: 0, max });
    fc.assert(
      fc.property(upTo(30), upTo(30), upTo(70), upTo(40), (first, length, passed, age) => {
        const comments = [`[[ LABELT ${first} ${first + length} 0 LABELTRACK 1/2 -1 LABEL 3 4 8 "a" ]]`];
        const [before] = labelsOf(comments);
        const [after] = labelsOf(retimed(comments, BigInt(passed)));
        expect(placesAt(after, BigInt(age))).toEqual(placesAt(before, BigInt(passed + age)));
      }),
    );
  });
});

describe('editing labels', () => {
  const AUTHORS = ['About it.', '[[ THEME 6 COLOR LABEL Cyan LABEL 1 1 8 "one" LABEL 2 2 8 "two" ]]'];

  it('adds one before the styles of other labels, and deletes it without a trace', () => {
    const added = withNewLabel(AUTHORS, scriptOf(AUTHORS), { ...blankDraft({ x: 5, y: -6 }), text: 'new' }, 16);
    expect(added).toEqual([AUTHORS[0], '[[ LABEL 5 -6 16 "new" ]]', AUTHORS[1]]);
    const script = scriptOf(added);
    expect(withoutLabel(added, script, script.annotations.filter(isLabel)[0])).toEqual(AUTHORS);
  });

  it('changes one and leaves the next as it was', () => {
    const script = scriptOf(AUTHORS);
    const [label] = script.annotations.filter(isLabel);
    const old = draftOf(label, 0n);
    const changed = { text: 'uno', x: 7, y: 1, size: 40, color: '#ff0000' };
    const drafts = labelsOf(withChangedLabel(AUTHORS, script, label, [old, changed])).map((each) => draftOf(each, 0n));
    expect(drafts).toEqual([changed, { text: 'two', x: 2, y: 2, size: 18, color: '#00ffff' }]);
  });

  it('keeps any text as text', () => {
    const pieces = fc.constantFrom('"', ' ', ']]', '[[', '[/code]', '\\n', '\n', '#G', '#', 'PASTE', 'é', '<b>');
    fc.assert(
      fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
        const text = parts.join('');
        const comments = withNewLabel([], scriptOf([]), { ...blankDraft({ x: 0, y: 0 }), text }, 8);
        const { world, notices } = readPattern(`#C ${comments.join()}\n${GLIDER}`);
        expect([labelsOf(world.info.comments).map((label) => label.text), notices]).toEqual([[text], []]);
      }),
    );
  });
});
