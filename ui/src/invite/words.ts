import { defineWords } from '../i18n';

export const words = defineWords(
  {
    tagline: 'Shogi with a friend',
    openInApp: 'Open in the Komadai app',
    unreachable: 'The server cannot be reached. Check your connection.',
    stillSending: 'Your last move is still on its way.',
  },
  {
    tagline: '友だちと将棋を',
    openInApp: 'Komadai アプリで開く',
    unreachable: 'サーバーに接続できません。通信状況を確認してください。',
    stillSending: '直前の指し手を送信中です。',
  },
);
