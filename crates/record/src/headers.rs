//! What a record says about its game, under KIF's names for things.

use komadai_rules::{Color, TimeControl};

use crate::notation::glyphs::{side_name, strip_side};
use crate::read::text::{is_digit, strip_number};

pub(crate) const STARTED: &str = "開始日時";
pub(crate) const TIME_CONTROL: &str = "持ち時間";

/// CSA's keys, and the names that they are kept under.
pub(crate) const CSA_KEYS: [(&str, &str); 12] = [
    ("EVENT", "棋戦"),
    ("SITE", "場所"),
    ("START_TIME", STARTED),
    ("END_TIME", "終了日時"),
    ("TIME", TIME_CONTROL),
    ("TIME_LIMIT", TIME_CONTROL),
    ("TIME+", "先手持ち時間"),
    ("TIME-", "後手持ち時間"),
    ("OPENING", "戦型"),
    ("MAX_MOVES", "最大手数"),
    ("JISHOGI", "持将棋"),
    ("NOTE", "備考"),
];

/// Keys and values in the record's own order. Unknown and repeated keys are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headers(Vec<(String, String)>);

impl Headers {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The first value under `key` that is not empty.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter()
            .find(|header| header.0 == key && !header.1.is_empty())
            .map(|header| header.1)
    }

    /// Adds a header at the end. 下手 and 上手 are kept as 先手 and 後手.
    pub fn add(&mut self, key: &str, value: &str) {
        let key = match strip_side(key.trim()) {
            Some((color, "")) => side_name(color, false),
            _ => key.trim(),
        };
        self.0.push((key.into(), value.trim().into()));
    }

    pub fn name(&self, color: Color) -> Option<&str> {
        self.get(side_name(color, false))
    }

    pub fn add_name(&mut self, color: Color, name: &str) {
        self.add(side_name(color, false), name);
    }

    /// The tournament, or else the title of the game or problem.
    pub fn event(&self) -> Option<&str> {
        ["棋戦", "表題", "作品名"]
            .into_iter()
            .find_map(|key| self.get(key))
    }

    /// When the game began, as year, month, day, hour, minute and second. What is left out is 0.
    pub fn started(&self) -> Option<[u32; 6]> {
        let text = [STARTED, "対局日", "START"]
            .into_iter()
            .find_map(|key| self.get(key))?;
        let mut fields = numbers(text).map(|(number, _)| u32::try_from(number).unwrap_or(0));
        let started = [(); 6].map(|()| fields.next().unwrap_or(0));
        (started[0] >= 1000 && started[2] > 0).then_some(started)
    }

    pub fn add_started(&mut self, [year, month, day, hour, minute, second]: [u32; 6]) {
        let text = format!("{year:04}/{month:02}/{day:02} {hour:02}:{minute:02}:{second:02}");
        self.add(STARTED, &text);
    }

    /// The clock, if it is spelled in a known way: `各5時間`, `10分+30秒`, `00:25+00` or `300+0+5`.
    pub fn time_control(&self) -> Option<TimeControl> {
        let mut control = read_time_control(self.get(TIME_CONTROL).unwrap_or_default());
        if let Some((seconds, _)) = self.get("秒読み").and_then(|text| numbers(text).next()) {
            control.byoyomi_ms = seconds * 1000;
        }
        (control != TimeControl::default()).then_some(control)
    }

    pub fn add_time_control(&mut self, control: TimeControl) {
        let [main, byoyomi, increment] =
            [control.main_ms, control.byoyomi_ms, control.increment_ms].map(|ms| ms / 1000);
        let text = match (main % 60, byoyomi, increment) {
            (0, 0, 0) => format!("{}分切れ負け", main / 60),
            (0, _, 0) => format!("{}分+{byoyomi}秒", main / 60),
            _ => format!("{main}+{byoyomi}+{increment}"),
        };
        self.add(TIME_CONTROL, &text);
    }
}

pub(crate) fn read_time_control(text: &str) -> TimeControl {
    // A bracket holds asides, such as extra thinking time.
    let text = text.split(['(', '（']).next().unwrap_or_default();
    let parts: Vec<_> = numbers(text).take(8).collect();
    let [main, byoyomi, increment] = match parts[..] {
        [(hours, ":"), (minutes, "+"), (seconds, "")] => [hours * 3600 + minutes * 60, seconds, 0],
        [(main, "+"), (byoyomi, "+"), (increment, "")] => [main, byoyomi, increment],
        _ => {
            let (mut main, mut per_move) = (0, 0);
            // In 1時間30分 both figures are main time; in 15分+1分 the second is not.
            let mut is_main = !text.starts_with("秒読");
            for (number, unit) in parts {
                let seconds = match unit.trim_start().chars().next() {
                    Some('時' | 'h') => number * 3600,
                    Some('分' | 'm') => number * 60,
                    Some('秒' | 's') => number,
                    _ => 0,
                };
                is_main &= !unit.starts_with('秒');
                *(if is_main { &mut main } else { &mut per_move }) += seconds;
                is_main &= unit == "時間";
            }
            let adds = text.contains("加算") || text.contains("フィッシャー");
            if adds {
                [main, 0, per_move]
            } else {
                [main, per_move, 0]
            }
        }
    };
    TimeControl {
        main_ms: main * 1000,
        byoyomi_ms: byoyomi * 1000,
        increment_ms: increment * 1000,
    }
}

/// Each number in `text`, with what stands between it and the next.
fn numbers(mut text: &str) -> impl Iterator<Item = (u64, &str)> {
    std::iter::from_fn(move || {
        let (number, rest) = strip_number(&text[text.find(is_digit)?..])?;
        let (unit, next) = rest.split_at(rest.find(is_digit).unwrap_or(rest.len()));
        text = next;
        Some((number as u64, unit))
    })
}
