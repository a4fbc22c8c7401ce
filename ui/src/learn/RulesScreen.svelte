<script lang="ts">
  import { backFace, HAND_KINDS } from '../board/spots';
  import { shogi } from '../i18n';
  import { Card, Page } from '../kit';
  import { navigate } from '../shell/router.svelte';
  import { MovementDiagram, PiecePicture } from '../table';
  import { rules } from './rules';
  import { words } from './words';

  /** Each piece, followed by its promoted face. */
  const KINDS = new Set(
    (['king', ...HAND_KINDS] as const).flatMap((kind) => [kind, backFace(kind)]),
  );
</script>

<Page title={words.rules} onback={() => navigate('/learn')}>
  {#each rules.sections as { title, paragraphs }, index (title)}
    <Card {title}>
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </Card>
    {#if index === 0}
      <Card title={rules.pieces}>
        {#each KINDS as kind (kind)}
          <div class="piece">
            <PiecePicture {kind} size={48} />
            <p>
              <strong>{shogi.piece[kind]}</strong><br /><span class="muted">
                {shogi.movement[kind]}
              </span>
            </p>
            <MovementDiagram {kind} />
          </div>
        {/each}
      </Card>
    {/if}
  {/each}
</Page>

<style>
  .piece {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: var(--space-3);
    align-items: center;
  }

  .muted {
    font-size: var(--text-sm);
  }
</style>
