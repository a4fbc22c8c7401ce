import {
  Color,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
} from 'three';
import { pathOf } from '../art/canvas';
import { paintCandlelight } from '../art/ground';
import { corners, inset, type Rect } from '../geometry';
import type { Scene } from '../scene';
import { TILE_SQUARES } from '../theme';
import { depthOf } from './furniture';
import { fillBlurred, type Supplies } from './supplies';

/** How far a shadow falls to the right and towards the player, for each unit of height. */
export const SHADOW_FALL = { x: 0.42, y: 0.26 };

const NIGHT_LIGHT = 0.35;
const GROUND_RADIUS = 70;
const SHADOW_PIXELS_PER_SQUARE = 14;

function buildFloor({ material }: Scene, dark: boolean, supplies: Supplies): Mesh {
  const { dusk, vignette } = material.theme.light;
  const geometry = supplies.keep(new RingGeometry(0, 1, 24, 12).rotateX(-Math.PI / 2));
  const { position } = geometry.attributes;
  const [colors, uvs]: [number[], number[]] = [[], []];
  for (let index = 0; position && index < position.count; index++) {
    // The rings crowd towards the middle, where the light changes.
    const share = Math.hypot(position.getX(index), position.getZ(index));
    const stretch = MathUtils.lerp(16, GROUND_RADIUS, share ** 6);
    const [x, z] = [position.getX(index) * stretch, position.getZ(index) * stretch];
    position.setXYZ(index, x, 0, z);
    uvs.push(x / TILE_SQUARES.ground, z / TILE_SQUARES.ground);
    const fade = MathUtils.smoothstep(share * stretch, 5, 14) * Math.min(1, 1.3 * vignette);
    const light = new Color(1, 1, 1).lerp(new Color(dusk), fade);
    colors.push(...light.multiplyScalar(dark ? NIGHT_LIGHT : 1));
  }
  geometry.setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
  const map = supplies.tile(material.images.ground);
  return new Mesh(geometry, supplies.keep(new MeshBasicMaterial({ map, vertexColors: true })));
}

/** The furniture never moves, so its soft shadows are painted once instead of in every frame. */
function buildShadows({ layout, material }: Scene, supplies: Supplies): Mesh {
  const unit = layout.square.width;
  const { theme } = material;
  const drop = depthOf(theme) * unit;
  const area = inset({ x: 0, y: 0, width: layout.width, height: layout.height }, -4 * unit);
  const shadowOf = (rect: Rect, height: number) =>
    pathOf(
      corners({ ...rect, x: rect.x + SHADOW_FALL.x * height, y: rect.y + SHADOW_FALL.y * height }),
    );

  const map = supplies.painted(area, SHADOW_PIXELS_PER_SQUARE / unit, (context) => {
    paintCandlelight(context, layout, theme);
    for (const rect of [layout.board, layout.stands.near, layout.stands.far]) {
      const airy = theme.body.feet && rect !== layout.board;
      fillBlurred(context, shadowOf(rect, drop), 0.7 * unit, `rgb(8 5 2 / ${airy ? 0.36 : 0.45})`);
      if (!airy) fillBlurred(context, shadowOf(inset(rect, -0.08 * unit), 0), 0.45 * unit, '#000b');
    }
  });
  map.flipY = true;
  const geometry = new PlaneGeometry(area.width / unit, area.height / unit).rotateX(-Math.PI / 2);
  return new Mesh(supplies.keep(geometry.translate(0, 0.01, 0)), supplies.film(map));
}

/** What the board stands on. */
export function buildGround(scene: Scene, dark: boolean, supplies: Supplies): Group {
  const floor = buildFloor(scene, dark, supplies);
  // Drawn after the furniture, it is spared the pixels that those hide.
  floor.renderOrder = 1;
  const group = new Group().add(floor, buildShadows(scene, supplies));
  group.position.y = -depthOf(scene.material.theme);
  return group;
}
