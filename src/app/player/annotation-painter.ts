import {
  type DrawnAnnotations,
  type DrawnArrow,
  type DrawnLabel,
  LINE_HEIGHT,
  outlineWidthOf,
} from '../core/display/annotation-layout';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** An outline costs many times as much as its letters, so a crowd of labels goes without. */
const MOST_OUTLINED = 200;

/** Draws labels and arrows over whatever the canvas holds. */
export function paintAnnotations(context: Context, { labels, arrows }: DrawnAnnotations): void {
  context.save();
  Object.assign(context, { lineJoin: 'round', lineCap: 'round', textBaseline: 'middle' });
  for (const arrow of arrows) paintArrow(context, arrow);
  let size = NaN;
  for (const label of labels) {
    // Setting a font is slow, even to the same one.
    if (label.size !== size) context.font = `${(size = label.size)}px sans-serif`;
    paintLabel(context, label, labels.length <= MOST_OUTLINED);
  }
  context.restore();
}

function paintArrow(context: Context, arrow: DrawnArrow): void {
  context.beginPath();
  for (const [first, ...rest] of arrow.strokes) {
    context.moveTo(first.x, first.y);
    for (const { x, y } of rest) context.lineTo(x, y);
  }
  Object.assign(context, { globalAlpha: arrow.opacity, strokeStyle: arrow.outline, lineWidth: outlineWidthOf(arrow) });
  context.stroke();
  Object.assign(context, { strokeStyle: arrow.color, lineWidth: arrow.size });
  context.stroke();
}

function paintLabel(context: Context, label: DrawnLabel, isOutlined: boolean): void {
  const { x, y, lines, size, angle } = label;
  Object.assign(context, { globalAlpha: label.opacity, fillStyle: label.color, textAlign: label.align });
  if (isOutlined) Object.assign(context, { strokeStyle: label.outline, lineWidth: outlineWidthOf(label) });
  if (angle !== 0) {
    context.save();
    context.translate(x, y);
    context.rotate((angle * Math.PI) / 180);
    context.translate(-x, -y);
  }
  lines.forEach((line, index) => {
    const middle = y + (index - (lines.length - 1) / 2) * LINE_HEIGHT * size;
    if (isOutlined) context.strokeText(line, x, middle);
    context.fillText(line, x, middle);
  });
  if (angle !== 0) context.restore();
}
