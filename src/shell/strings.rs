//! Turns messages into words, through Fluent.

use std::{sync::LazyLock, time::Duration};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use quartet_core::{Message, message::Arg};

pub const ENGLISH_SOURCE: &str = concat!(
    include_str!("../../assets/locales/en/shell.ftl"),
    include_str!("../../assets/locales/en/command-line.ftl"),
    include_str!("../../assets/locales/en/hanoi.ftl"),
    include_str!("../../assets/locales/en/reversi.ftl"),
    include_str!("../../assets/locales/en/reversi-files.ftl"),
    include_str!("../../assets/locales/en/blocks.ftl"),
    include_str!("../../assets/locales/en/fifteen.ftl"),
);

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Neither egui nor a terminal hides Unicode's isolation marks.
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(ENGLISH_SOURCE.into()).expect("valid Fluent")).expect("unique ids");
    bundle
});

pub fn words(message: &Message) -> String {
    let Some(pattern) = ENGLISH.get_message(message.id).and_then(|found| found.value()) else {
        return message.id.to_owned();
    };
    let value = |arg: &Arg| match arg {
        Arg::Number(number) => FluentValue::from(*number),
        Arg::Text(text) => text.clone().into(),
        Arg::Message(inner) => words(inner).into(),
    };
    let args: FluentArgs = message.args.iter().map(|(name, arg)| (*name, value(arg))).collect();
    ENGLISH.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
}

/// A clock with hundredths of a second.
pub fn stopwatch_text(time: Duration) -> String {
    format!("{}.{:02}", clock_text(time), time.subsec_millis() / 10)
}

/// `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock_text(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}
