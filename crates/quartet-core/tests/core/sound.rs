use quartet_core::sound::{Effect, SAMPLE_RATE};

#[test]
fn every_effect_is_short_and_audible_and_neither_clips_nor_clicks() {
    for effect in Effect::ALL {
        let samples = effect.samples();
        let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.1..0.7).contains(&peak) && samples.len() <= SAMPLE_RATE as usize + 100, "{effect:?}");
        let with_silence: Vec<f32> = [&[0.0], &samples[..], &[0.0]].concat();
        assert!(with_silence.windows(2).all(|two| (two[0] - two[1]).abs() < 0.1), "{effect:?}");
    }
}
