import { defineWords } from '../i18n';

/** The rules page. Each section is a heading and its paragraphs. */
export const rules = defineWords(
  {
    pieces: 'The pieces',
    sections: [
      {
        title: 'The game',
        paragraphs: [
          'Two players take turns on a board of 9 by 9 squares. Sente (Black) moves first, and Gote (White) second. A piece points at its owner’s opponent. Whoever checkmates the other king wins.',
          'A turn is either a move or a drop, and nobody may pass. A piece captures by moving onto an enemy piece. Only the knight jumps.',
          'Files are numbered 1 to 9 from Sente’s right, and ranks a to i from Gote’s side.',
        ],
      },
      {
        title: 'Promotion',
        paragraphs: [
          'The far three ranks are your promotion zone. On a move into, within or out of it, a piece may turn over. It stays promoted until it is captured. Kings and golds do not promote.',
          'Promotion is a choice, except where the piece could never move again: a pawn or lance on the last rank, or a knight on the last two.',
        ],
      },
      {
        title: 'Drops',
        paragraphs: [
          'A captured piece goes to your hand, unpromoted. Instead of moving, you may drop one on an empty square. It lands unpromoted, even in the zone. There are three limits:',
          'You may not drop a pawn on a file where you have an unpromoted pawn (nifu).',
          'You may not drop a piece where it could never move.',
          'You may not give checkmate by dropping a pawn (uchifuzume). A dropped pawn may check, and a moved pawn may mate.',
        ],
      },
      {
        title: 'Check and mate',
        paragraphs: [
          'A king that is attacked is in check. Its owner must move it, capture the attacker, or put a piece between. No move may leave your own king in check.',
          'A check with no answer is checkmate. A player with no legal move loses even when not in check. You also lose by resigning, or when your clock runs out.',
        ],
      },
      {
        title: 'Repetition',
        paragraphs: [
          'When the same board, hands and side to move stand for the fourth time, the game is a draw (sennichite). But if one side has given check on every move since that position first stood, that side loses.',
        ],
      },
      {
        title: 'Impasse',
        paragraphs: [
          'You win if, at the start of your turn, your king is in your promotion zone and not in check, at least ten of your other pieces are in the zone, and those pieces and your hand make 28 points for Sente or 27 for Gote.',
          'Rooks and bishops count 5, promoted or not, and all other pieces 1. The king counts nothing. Komadai counts for you and shows how near you are.',
        ],
      },
      {
        title: 'Handicaps',
        paragraphs: [
          'The stronger player takes Gote, removes some pieces from the game, and moves first. In an impasse, the removed pieces count for that player.',
        ],
      },
      {
        title: 'Clocks',
        paragraphs: [
          'With byoyomi, once your main time is used up you have a fixed time for each move. With an increment, time is added after each move.',
        ],
      },
    ],
  },
  {
    pieces: '駒の動き',
    sections: [
      {
        title: '基本',
        paragraphs: [
          '9×9の盤で、先手と後手が交互に指します。駒は相手のほうへ向けて置きます。相手の玉を詰ませたほうが勝ちです。',
          '手番では、盤上の駒を動かすか、持ち駒を打ちます。パスはできません。相手の駒がいるマスへ動くと、その駒を取れます。駒を跳び越せるのは桂だけです。',
          '筋は先手から見て右から1〜9、段は後手側から一〜九と数えます。',
        ],
      },
      {
        title: '成り',
        paragraphs: [
          '奥の三段が敵陣です。敵陣に入る、中で動く、出るときに、駒を裏返して成ることができます。成った駒は、取られるまで元に戻りません。玉と金は成れません。',
          '成るかどうかは自由ですが、一番奥の段の歩と香、奥の二段の桂は、動けなくなるので必ず成ります。',
        ],
      },
      {
        title: '持ち駒',
        paragraphs: [
          '取った駒は、成る前の状態で持ち駒になります。駒を動かす代わりに、空いたマスに打てます。敵陣でも、成った状態では打てません。禁じ手は三つあります。',
          '自分の歩がある筋に、歩を打つこと（二歩）。',
          'その先動けないマスに、駒を打つこと（行き所のない駒）。',
          '歩を打って玉を詰ますこと（打ち歩詰め）。歩を打つ王手や、盤上の歩を進める詰みはかまいません。',
        ],
      },
      {
        title: '王手と詰み',
        paragraphs: [
          '玉がねらわれている状態が王手です。玉を逃がす、王手した駒を取る、合駒をする、のどれかで防ぎます。自分の玉に王手がかかったままになる手は指せません。',
          '防げない王手が詰みです。王手でなくても、指せる手がなければ負けです。投了や時間切れも負けになります。',
        ],
      },
      {
        title: '千日手',
        paragraphs: [
          '盤面・持ち駒・手番が同じ局面が4回現れると、引き分けです。ただし、その局面が最初に現れてから一方が王手を続けていた場合は、王手をかけた側の負けです。',
        ],
      },
      {
        title: '入玉',
        paragraphs: [
          '手番が来たとき、玉が敵陣にいて王手がかかっておらず、敵陣に玉以外の駒が10枚以上あり、それらと持ち駒の合計が先手は28点、後手は27点以上なら勝ちです。',
          '飛車と角は成っていても5点、ほかの駒は1点で、玉は数えません。点数は自動で数えて表示します。',
        ],
      },
      {
        title: '駒落ち',
        paragraphs: [
          '強い側（上手）が後手の席で駒をいくつか外し、先に指します。入玉の点数には、外した駒も上手の分として数えます。',
        ],
      },
      {
        title: '持ち時間',
        paragraphs: [
          '秒読みでは、持ち時間を使い切った後、一手ごとに決まった時間内に指します。フィッシャー方式では、一手指すごとに時間が加算されます。',
        ],
      },
    ],
  },
);
