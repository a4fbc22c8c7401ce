/** Navigation gets only the room that a board cannot use. */
import { MediaQuery } from 'svelte/reactivity';

const neitherTallNorWide = new MediaQuery('(min-aspect-ratio: 1/2) and (max-aspect-ratio: 19/10)');
const largePanel = new MediaQuery('(min-width: 1180px) and (min-aspect-ratio: 11/10)');

/** Whether a rail or a bar at the screen's edge would shrink a board. */
export const boardNeedsEdge = () => neitherTallNorWide.current;

/** Whether navigation should then head the table's panel, rather than fold into a button. */
export const navigationFitsPanel = () => boardNeedsEdge() && largePanel.current;
