import {
  CanvasTexture,
  Color,
  MeshBasicMaterial,
  MeshPhongMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from 'three';
import { prepare, type Context } from '../art/canvas';
import type { Rect } from '../geometry';

/** Makes things that live on the GPU and remembers them, so that all can be freed together. */
export class Supplies {
  readonly #made: { dispose(): void }[] = [];

  keep<Thing extends { dispose(): void }>(thing: Thing): Thing {
    this.#made.push(thing);
    return thing;
  }

  dispose() {
    for (const thing of this.#made.splice(0)) thing.dispose();
  }

  /** A texture of the rectangle `area` of a painting, at `scale` pixels to its unit. */
  painted(area: Rect, scale: number, paint: (context: Context) => void): Texture {
    const canvas = document.createElement('canvas');
    const context = prepare(canvas, area, scale);
    context.translate(-area.x, -area.y);
    paint(context);
    const texture = this.keep(new CanvasTexture(canvas));
    texture.colorSpace = SRGBColorSpace;
    texture.flipY = false;
    // Lines and signs stay sharp when seen at a slant.
    texture.anisotropy = 2;
    // Otherwise the pixels wait for a collection that their small wrapper does nothing to hasten.
    this.keep({ dispose: () => (canvas.width = canvas.height = 0) });
    return texture;
  }

  tile(image: HTMLImageElement): Texture {
    const texture = this.keep(new Texture(image));
    texture.colorSpace = SRGBColorSpace;
    texture.flipY = false;
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.needsUpdate = image.naturalWidth > 0;
    return texture;
  }

  /** A lit surface. `gloss` runs from 0, matt, to 1, polished. */
  surface(map: Texture, gloss: number): MeshPhongMaterial {
    const specular = new Color().setScalar(0.07 * gloss);
    return this.keep(new MeshPhongMaterial({ map, specular, shininess: 12 + 60 * gloss }));
  }

  /** An unlit film that lies on a surface: a shadow, or a pool of light. */
  film(map: Texture): MeshBasicMaterial {
    return this.keep(new MeshBasicMaterial({ map, transparent: true, depthWrite: false }));
  }
}

/** Fills a shape with blurred edges. Not every web view has a canvas's `filter`. */
export function fillBlurred(context: Context, shape: Path2D, blur: number, color: string) {
  const pixels = context.getTransform().a;
  const aside = context.canvas.width * 2;
  context.save();
  context.translate(-aside / pixels, 0);
  context.shadowOffsetX = aside;
  context.shadowBlur = blur * pixels;
  context.shadowColor = color;
  context.fill(shape);
  context.restore();
}
