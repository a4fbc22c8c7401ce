import { clamp, type Rect, type Size } from '../board/geometry';
import type { Layout } from '../board/layout';
import { HAND_KINDS } from '../board/spots';

/** A square's height over its width. On a short screen it may be 1. */
const TALL = 12 / 11;

// Lengths below are in squares unless their names say pixels.
/** The margins that hold the coordinates, along the top and right, and the two that do not. */
const SNUG = { labelled: 0.38, plain: 0.12 };
const ROOMY = { labelled: 0.5, plain: 0.5 };
type Margins = typeof SNUG;

/** What an upright screen keeps under the stage, for the status and the actions. */
const BELOW_PX = { least: 92, wanted: 160, tablet: 250 };
const PHONE_WIDTH_PX = 520;
const PHONE_HEIGHT_PX = 500;

const span = (margins: Margins) => 9 + margins.labelled + margins.plain;

function placeBoard(stage: Size, square: Size, margins: Margins) {
  const width = span(margins) * square.width;
  const height = span(margins) * square.height;
  const board = { x: (stage.width - width) / 2, y: (stage.height - height) / 2, width, height };
  const field = {
    x: board.x + margins.plain * square.width,
    y: board.y + margins.labelled * square.height,
    width: 9 * square.width,
    height: 9 * square.height,
  };
  return { ...stage, square, board, field };
}

/** Fills a stand with slots, row by row. A short last row is centred. */
function slotsOn(stand: Rect, columns: number, padding: number): Rect[] {
  const width = (stand.width - 2 * padding) / columns;
  const height = (stand.height - 2 * padding) / Math.ceil(HAND_KINDS.length / columns);
  return HAND_KINDS.map((_, index) => {
    const row = Math.floor(index / columns);
    const unused = Math.max(0, (row + 1) * columns - HAND_KINDS.length);
    const x = stand.x + padding + ((index % columns) + unused / 2) * width;
    return { x, y: stand.y + padding + row * height, width, height };
  });
}

function halfTurn(rect: Rect, stage: Size): Rect {
  return { ...rect, x: stage.width - rect.x - rect.width, y: stage.height - rect.y - rect.height };
}

/** The far player's things are the near player's, turned half round about the stage's centre. */
function seatBoth(stage: Size, stand: Rect, slots: Rect[], plate: Rect | null) {
  const turned = (rect: Rect) => halfTurn(rect, stage);
  return {
    stands: { near: stand, far: turned(stand) },
    slots: { near: slots, far: slots.map(turned) },
    plates: plate && { near: plate, far: turned(plate) },
  };
}

function inRows(room: Size): Layout {
  const phone = room.width < PHONE_WIDTH_PX;
  const margins = phone ? SNUG : ROOMY;
  const [gap, rim] = phone ? [0.11, 0.09] : [0.22, 0.12];
  const heightOf = (aspect: number) => (span(margins) + 2) * aspect + 4 * gap + 4 * rim;

  const widest = room.width / (span(margins) + (phone ? 0 : 2 * gap));
  const short = phone && widest * heightOf(TALL) > room.height - BELOW_PX.wanted;
  const aspect = short ? 1 : TALL;
  const below = phone ? BELOW_PX.least : Math.min(BELOW_PX.tablet, room.height / 5);
  const unit = Math.min(widest, (room.height - below) / heightOf(aspect));

  const stage = { width: room.width, height: Math.round(unit * heightOf(aspect)) };
  const plan = placeBoard(stage, { width: unit, height: unit * aspect }, margins);
  const { board } = plan;
  const edge = phone ? gap * unit : 0;
  const width = (HAND_KINDS.length * (phone ? 0.96 : 1) + 2 * rim) * unit;
  const height = (aspect + 2 * rim) * unit;
  const y = board.y + board.height + gap * unit;
  const stand = { x: board.x + board.width - width - edge, y, width, height };
  const plate = { x: board.x + edge, y, width: stand.x - board.x - edge - gap * unit, height };
  const slots = slotsOn(stand, HAND_KINDS.length, rim * unit);
  return { style: 'rows', ...plan, ...seatBoth(stage, stand, slots, plate) };
}

function atSides(stage: Size, style: 'stands' | 'columns'): Layout {
  const phone = stage.height < PHONE_HEIGHT_PX;
  const margins = phone ? SNUG : ROOMY;
  const [gap, rim] = phone ? [0.11, 0.06] : [0.2, 0.12];
  const aspect = phone ? 1 : TALL;
  const columns = style === 'stands' ? 2 : 1;
  const standWidth = columns + 2 * rim;
  const unit = Math.min(
    stage.width / (span(margins) + 2 * standWidth + 4 * gap),
    stage.height / (span(margins) * aspect + (phone ? 2 : 3) * gap),
  );

  const plan = placeBoard(stage, { width: unit, height: unit * aspect }, margins);
  const { board } = plan;
  const height = (Math.ceil(HAND_KINDS.length / columns) * aspect * 1.05 + 2 * rim) * unit;
  const x = board.x + board.width + gap * unit;
  const stand = { x, y: board.y + board.height - height, width: standWidth * unit, height };
  const plateHeight = 3 * unit;
  const plate = { ...stand, y: stand.y - gap * unit - plateHeight, height: plateHeight };
  const slots = slotsOn(stand, columns, rim * unit);
  return { style, ...plan, ...seatBoth(stage, stand, slots, style === 'stands' ? plate : null) };
}

/**
 * Lays out the stage in a table of the given size. What the stage leaves is the panel: below it
 * in the style `rows`, and beside it otherwise.
 */
export function arrange(room: Size): Layout {
  if (room.width < room.height * 1.05) return inRows(room);
  const panelPx = clamp(room.width * 0.24, room.height < PHONE_HEIGHT_PX ? 200 : 260, 380);
  const stage = { width: Math.round(room.width - panelPx), height: room.height };
  const stands = atSides(stage, 'stands');
  const columns = atSides(stage, 'columns');
  // Real stands are worth a slightly smaller board, as long as a name fits above one.
  const standsFit = stands.square.width >= Math.max(48, 0.84 * columns.square.width);
  if (standsFit) return stands;
  const spare = Math.floor(2 * (columns.stands.far.x - 0.2 * columns.square.width));
  return spare > 0 ? atSides({ ...stage, width: stage.width - spare }, 'columns') : columns;
}

const CORNER_PLATE_PX = { width: 250, height: 52, margin: 16 };
/** A plate lower than this has room for only two lines. */
const CARD_PLATE_PX = 78;

/** Where the names and clocks go. In 3D the stands leave their places, so they take the corners. */
export function platesOf(layout: Layout, tilted: boolean) {
  const { plates, style } = layout;
  if (!plates) return null;
  const turned = (rect: Rect) => halfTurn(rect, layout);
  if (style === 'rows') {
    const shape = plates.near.height < CARD_PLATE_PX ? 'tight' : 'card';
    const near = tilted ? { ...plates.near, x: Math.min(plates.near.x, 8) } : plates.near;
    return { near, far: turned(near), shape } as const;
  }
  if (!tilted) return { ...plates, shape: 'card' } as const;
  const { margin, ...size } = CORNER_PLATE_PX;
  const far = { x: margin, y: margin, ...size };
  return { far, near: turned(far), shape: 'row' } as const;
}
