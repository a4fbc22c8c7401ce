/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** Reads "#rrggbb". */
export function rgb(hex: string): Rgb {
  const bits = parseInt(hex.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  const t = Math.min(1, Math.max(0, amount));
  return [
    from[0] + (to[0] - from[0]) * t,
    from[1] + (to[1] - from[1]) * t,
    from[2] + (to[2] - from[2]) * t,
  ];
}

export const brighten = (color: Rgb, factor: number): Rgb => [
  color[0] * factor,
  color[1] * factor,
  color[2] * factor,
];

/** Evenly spaced colours, as a function from a tone between 0 and 1. */
export function palette(first: string, ...others: string[]): (tone: number) => Rgb {
  const start = rgb(first);
  const stops = [start, ...others.map(rgb)];
  return (tone) => {
    const place = Math.min(0.9999, Math.max(0, tone)) * others.length;
    const index = Math.floor(place);
    return mix(stops[index] ?? start, stops[index + 1] ?? start, place - index);
  };
}
