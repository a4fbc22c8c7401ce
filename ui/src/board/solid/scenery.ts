import {
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { paintDisc, sceneryPlaces } from '../art/ground';
import { pathOf } from '../art/canvas';
import { radial } from '../geometry';
import type { Scene } from '../scene';
import { randomStream, type Random } from '../texture/noise';
import { depthOf } from './furniture';
import { fillBlurred, type Supplies } from './supplies';
import { toWorld } from './world';

const UNIT_SQUARE = { x: -1, y: -1, width: 2, height: 2 };

const lathe = (profile: number[][], sides: number) =>
  new LatheGeometry(
    profile.map(([radius, height]) => new Vector2(radius, height)),
    sides,
  );

function faceted(geometry: BufferGeometry): BufferGeometry {
  const facets = geometry.index ? geometry.toNonIndexed() : geometry;
  facets.computeVertexNormals();
  return facets;
}

/** Slices flakes off a ball until it looks like a stone. */
function knapped(ball: BufferGeometry, random: Random): BufferGeometry {
  const position = ball.getAttribute('position');
  const point = new Vector3();
  for (let flake = 0; flake < 22; flake++) {
    const facing = new Vector3(random(-1, 1), random(-1, 1), random(-1, 1)).normalize();
    const depth = random(0.62, 0.92);
    for (let index = 0; index < position.count; index++) {
      point.fromBufferAttribute(position, index);
      point.addScaledVector(facing, -Math.max(0, point.dot(facing) - depth));
      position.setXYZ(index, point.x, point.y, point.z);
    }
  }
  return faceted(ball);
}

/** Candles, boulders or crystals in the corners that the stands leave free. */
export function buildScenery({ layout, material }: Scene, supplies: Supplies): Group {
  const { theme, images } = material;
  const group = new Group();
  if (!theme.scenery) return group;

  const stone = supplies.surface(supplies.tile(images.side), 0.3 * theme.body.gloss);
  stone.color.set(theme.scenery.color).multiplyScalar(1 + (theme.body.glow ?? 0));
  const shade = supplies.painted(UNIT_SQUARE, 24, (context) =>
    fillBlurred(context, pathOf(radial({ x: 0, y: 0 }, 16, () => 0.55)), 0.35, '#0009'),
  );
  const shadow = supplies.film(shade);
  const mesh = (geometry: BufferGeometry, finish: Mesh['material']) =>
    new Mesh(supplies.keep(geometry), finish);

  const kinds: Record<typeof theme.scenery.kind, (random: Random) => Mesh[]> = {
    boulders(random) {
      const rock = knapped(new IcosahedronGeometry(1, 4), random);
      rock.scale(random(1.1, 1.4), random(0.75, 0.95), random(0.9, 1.1)).translate(0, 0.3, 0);
      return [mesh(rock.rotateY(random(0, 3)), stone)];
    },
    crystals: (random) =>
      [2.6, 1.7, 1.3, 1].map((height, index) => {
        // prettier-ignore
        const crystal = faceted(lathe([[0.26, -0.3], [0.38, 0.75 * height], [0, height]], 6));
        crystal.rotateZ(0.12 + 0.2 * index).translate(-0.15 * index, 0, 0);
        return mesh(crystal.rotateY(2.2 * index + random(0, 1)), stone);
      }),
    candles(random) {
      const height = random(1.6, 2.6);
      const blank = supplies.surface(supplies.tile(images.pieces), 0.2);
      const halo = supplies.painted(UNIT_SQUARE, 32, (context) =>
        paintDisc(context, { x: 0, y: 0 }, 1, ['#ffe9b0ee', '#ffb84c70', '#ff943022', '#ff801c00']),
      );
      const glow = new PlaneGeometry(2.4, 2.4).rotateX(-1).translate(0, height + 0.5, 0.1);
      const fire = supplies.keep(new MeshBasicMaterial({ color: '#fff3c8' }));
      // prettier-ignore
      const [dish, flame] = [
        lathe([[0.6, 0], [0.85, 0.2], [0.78, 0.2], [0.55, 0.08], [0, 0.08]], 20),
        lathe([[0, 0], [0.11, 0.1], [0.14, 0.25], [0.07, 0.55], [0, 0.8]], 10),
      ];
      return [
        mesh(dish, stone),
        mesh(new CylinderGeometry(0.33, 0.37, height, 16).translate(0, height / 2, 0), blank),
        mesh(flame.translate(0, height + 0.04, 0), fire),
        mesh(glow, supplies.film(halo)),
      ];
    },
  };

  const random = randomStream(theme.order);
  for (const place of sceneryPlaces(layout)) {
    const under = new PlaneGeometry(3.4, 3.4).rotateX(-Math.PI / 2).translate(0.2, 0.04, 0.15);
    const thing = new Group().add(mesh(under, shadow), ...kinds[theme.scenery.kind](random));
    const { x, y } = toWorld(place, layout);
    thing.position.set(x, -depthOf(theme), y);
    thing.scale.setScalar(place.size);
    group.add(thing);
  }
  return group;
}
