export { viewOfDiagram } from '../board/diagram';
export type { Editor } from '../board/input.svelte';
export type { Arrow, Highlight, Tone } from '../board/marks';
export { default as MovementDiagram } from '../board/MovementDiagram.svelte';
export { default as PiecePicture } from '../board/PiecePicture.svelte';
export { default as Thumbnail } from '../board/Thumbnail.svelte';
export { default as MoveList } from './MoveList.svelte';
export type { MoveMark, Player } from './props';
export { default as Table } from './Table.svelte';
