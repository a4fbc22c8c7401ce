import { defineWords } from './defineWords';

/** Words for buttons that every feature has. */
export const common = defineWords(
  {
    back: 'Back',
    cancel: 'Cancel',
    close: 'Close',
    copied: 'Copied',
    copy: 'Copy',
    delete: 'Delete',
    done: 'Done',
    loading: 'Loading…',
    more: 'More',
    next: 'Next',
    previous: 'Previous',
    retry: 'Try again',
    save: 'Save',
    you: 'You',
  },
  {
    back: '戻る',
    cancel: 'キャンセル',
    close: '閉じる',
    copied: 'コピーしました',
    copy: 'コピー',
    delete: '削除',
    done: '完了',
    loading: '読み込み中…',
    more: 'その他',
    next: '次へ',
    previous: '前へ',
    retry: '再試行',
    save: '保存',
    you: 'あなた',
  },
);
