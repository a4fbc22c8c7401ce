export { Replay } from './replay.svelte';
export { default as ReplayTable } from './ReplayTable.svelte';
