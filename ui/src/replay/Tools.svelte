<!-- The table's buttons for the game as a whole, and their dialogs. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Info from '@lucide/svelte/icons/info';
  import MessageSquare from '@lucide/svelte/icons/message-square-text';
  import Microscope from '@lucide/svelte/icons/microscope';
  import Play from '@lucide/svelte/icons/play';
  import Search from '@lucide/svelte/icons/search';
  import Share from '@lucide/svelte/icons/share';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ReplayView } from '../generated/ReplayView';
  import { common } from '../i18n';
  import { IconButton } from '../kit';
  import { copy, deleteWithUndo } from '../library/actions';
  import { browseBy } from '../library/browse.svelte';
  import { canContinue } from '../library/describe';
  import ExportDialog from '../library/ExportDialog.svelte';
  import { importWords } from '../library/importWords';
  import Menu, { type MenuItem } from '../library/Menu.svelte';
  import { words as libraryWords } from '../library/words';
  import { findScreen } from '../shell/features';
  import { navigate, route } from '../shell/router.svelte';
  import CommentDialog from './CommentDialog.svelte';
  import DetailsDialog from './DetailsDialog.svelte';
  import type { Replay } from './replay.svelte';
  import { words } from './words';

  let { replay, view, compact }: { replay: Replay; view: ReplayView; compact: boolean } = $props();

  let dialog = $state<'menu' | 'comment' | 'export' | 'details' | null>(null);

  const review = $derived(`/review/${replay.id}`);
  const atPosition = $derived(`sfen=${encodeURIComponent(view.board.sfen)}`);
  const close = () => (dialog = null);

  function open(wanted: typeof dialog) {
    replay.pause();
    dialog = wanted;
  }

  const playFromHere = () => navigate(`/play/new?${atPosition}`);

  function findPosition() {
    browseBy({ position: view.board.sfen });
    navigate('/library');
  }

  async function remove() {
    if (await deleteWithUndo(replay.id)) navigate('/library', { replace: true });
  }

  const items = $derived<(MenuItem | false)[]>([
    canContinue(view.game) && {
      icon: Play,
      label: libraryWords.continueGame,
      run: () => navigate(`/play/game/${replay.id}`),
    },
    route.path !== review &&
      findScreen(review) !== undefined && {
        icon: GraduationCap,
        label: words.review,
        run: () => navigate(review),
      },
    { icon: Swords, label: words.playFromHere, run: playFromHere },
    findScreen('/analysis') !== undefined && {
      icon: Microscope,
      label: words.analyse,
      run: () => navigate(`/analysis?${atPosition}`),
    },
    compact && { icon: MessageSquare, label: words.comment, run: () => open('comment') },
    { icon: Search, label: words.findPosition, run: findPosition },
    { icon: Copy, label: words.copySfen, run: () => copy(view.board.sfen) },
    compact && { icon: Share, label: importWords.export, run: () => open('export') },
    view.headers.length > 0 && { icon: Info, label: words.details, run: () => open('details') },
    { icon: Trash, label: common.delete, danger: true, run: remove },
  ]);
</script>

{#if !compact}
  <IconButton
    icon={MessageSquare}
    label={words.comment}
    captioned
    onclick={() => open('comment')}
  />
  <IconButton icon={Share} label={importWords.export} captioned onclick={() => open('export')} />
{/if}
<IconButton icon={Ellipsis} label={common.more} captioned onclick={() => open('menu')} />

{#if dialog === 'menu'}
  <Menu title={words.replay} {items} onclose={close} />
{:else if dialog === 'comment'}
  <CommentDialog {replay} comment={view.comment} onclose={close} />
{:else if dialog === 'export'}
  <ExportDialog id={replay.id} shown={replay.line.slice(0, replay.ply)} onclose={close} />
{:else if dialog === 'details'}
  <DetailsDialog headers={view.headers} onclose={close} />
{/if}
