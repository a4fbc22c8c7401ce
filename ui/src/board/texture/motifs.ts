import type { Random } from './noise.ts';

// Small things that several boards scatter about. Each is drawn within 1 of the origin.

type Context = CanvasRenderingContext2D;

export function disc(context: Context, x: number, y: number, radius: number) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Undoes a stamp's turn, so that light falls on every thing from the upper left. */
function faceTheLight(context: Context) {
  const { a, b } = context.getTransform();
  context.rotate(-Math.atan2(b, a));
}

/** Fills a shape as something round that lies on the surface and casts a shadow. */
export function lump(context: Context, trace: () => void, [lit, middle, shaded]: string[]) {
  const { a, b } = context.getTransform();
  const pixels = Math.hypot(a, b);
  const towardsLight = -0.7 * Math.PI - Math.atan2(b, a);
  const [x, y] = [0.42 * Math.cos(towardsLight), 0.42 * Math.sin(towardsLight)];
  const light = context.createRadialGradient(x, y, 0, 0, 0, 1.05);
  light.addColorStop(0, lit ?? '#fff');
  light.addColorStop(0.5, middle ?? '#888');
  light.addColorStop(1, shaded ?? '#000');
  context.save();
  context.shadowColor = 'rgb(0 0 0 / 50%)';
  context.shadowBlur = 0.3 * pixels;
  context.shadowOffsetX = 0.1 * pixels;
  context.shadowOffsetY = 0.16 * pixels;
  context.fillStyle = light;
  context.beginPath();
  trace();
  context.fill();
  context.restore();
}

export function pebble(context: Context, random: Random, colors: string[]) {
  const [squash, egg, corner] = [random(0.6, 0.9), random(0, 0.1), random(0, 0.07)];
  const trace = () => {
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.2) {
      const radius = 0.88 + egg * Math.sin(angle + 1) + corner * Math.sin(3 * angle);
      context.lineTo(radius * Math.cos(angle), squash * radius * Math.sin(angle));
    }
  };
  lump(context, trace, colors);
}

/** A bubble caught in something clear. `rim` and `glint` are "#rrggbb". */
export function bubble(context: Context, rim: string, glint: string) {
  faceTheLight(context);
  const body = context.createRadialGradient(0.12, 0.16, 0.2, 0, 0, 1);
  body.addColorStop(0, `${glint}50`);
  body.addColorStop(0.65, `${glint}18`);
  body.addColorStop(0.92, `${rim}80`);
  body.addColorStop(1, `${rim}10`);
  context.fillStyle = body;
  disc(context, 0, 0, 1);
  context.fillStyle = `${glint}d0`;
  disc(context, -0.35, -0.38, 0.17);
  context.strokeStyle = `${glint}90`;
  context.lineWidth = 0.12;
  context.beginPath();
  context.arc(0, 0, 0.7, 0.1, 1.5);
  context.stroke();
}

/** A frond from the origin upwards, 1 long. Ferns and frost both grow like this. */
export function frond(context: Context, color: string, curl: number, leaflets = 20) {
  const path: [number, number][][] = [];
  let [x, y, heading] = [0, 0, 0];
  const blade = (fromX: number, fromY: number, angle: number, length: number, width: number) => {
    const [dx, dy] = [Math.sin(angle), -Math.cos(angle)];
    const at = (along: number, across: number): [number, number] => [
      fromX + dx * along * length - dy * across * width,
      fromY + dy * along * length + dx * across * width,
    ];
    path.push([
      at(0, -0.5),
      at(0.45, -1),
      at(0.85, -0.6),
      at(1, 0),
      at(0.85, 0.6),
      at(0.45, 1),
      at(0, 0.5),
    ]);
    return at;
  };
  for (let index = 0; index < leaflets; index++) {
    const along = index / leaflets;
    const step = (1.45 - 0.9 * along) / leaflets;
    blade(x, y, heading, 1.3 * step, 0.005 * (1.2 - along));
    [x, y, heading] = [
      x + step * Math.sin(heading),
      y - step * Math.cos(heading),
      heading + curl / leaflets,
    ];
    const length = 0.25 * Math.sin(Math.PI * (0.22 + 0.76 * along)) ** 1.2;
    for (const side of index === 0 ? [] : [-1, 1]) {
      const angle = heading + side * (1.3 - 0.45 * along);
      const at = blade(x, y, angle, length, 0.004);
      for (let lobe = 0.08; lobe < 0.95; lobe += 0.105) {
        const reach = 0.56 * step * (1 - 0.75 * lobe ** 2);
        for (const turn of [-1, 1]) blade(...at(lobe, 0), angle + turn, reach, 0.04 * length);
      }
    }
  }
  context.fillStyle = color;
  context.beginPath();
  for (const outline of path) {
    outline.forEach((point, index) =>
      index ? context.lineTo(...point) : context.moveTo(...point),
    );
  }
  context.fill();
}

/** Strokes a square frame, so far in from the edge of a texture. */
export function frameLine(context: Context, inset: number, width: number, color: string) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.strokeRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset);
}

/** The four corners of a texture, so far in from its edges. */
export const frameCorners = (inset: number): [number, number][] => [
  [inset, inset],
  [1 - inset, inset],
  [1 - inset, 1 - inset],
  [inset, 1 - inset],
];
