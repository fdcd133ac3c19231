//! How a simulation that is left alone slows down, and comes to rest.

use koi_paint::smoothstep;

const EASING_S: f32 = 2.0;
/// At this speed, a third of the frames still look smooth.
const SLOW_SPEED: f32 = 0.55;
/// With the wait for the screen's next frame, this makes about twenty a second.
const SLOW_PAUSE_MS: u32 = 40;

/// In seconds since the last touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Idling {
    pub slow_at_s: f32,
    pub still_at_s: f32,
}

impl Idling {
    pub const NEVER: Self = Self {
        slow_at_s: f32::MAX,
        still_at_s: f32::MAX,
    };

    /// From 1 down to 0, with no step that an eye would catch.
    pub fn speed(self, idle_s: f32) -> f32 {
        let eased = |at_s: f32| smoothstep(0.0, EASING_S, at_s - idle_s);
        (SLOW_SPEED + (1.0 - SLOW_SPEED) * eased(self.slow_at_s)) * eased(self.still_at_s)
    }

    /// Between one frame and the request for the next. None when it is at rest.
    pub fn pause_ms(self, idle_s: f32) -> Option<u32> {
        (idle_s < self.still_at_s).then_some(if idle_s < self.slow_at_s {
            0
        } else {
            SLOW_PAUSE_MS
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_slowed_before_frames_thin_out_and_stopped_before_they_end() {
        let idling = Idling {
            slow_at_s: 5.0,
            still_at_s: 10.0,
        };
        let pace = |idle_s| (idling.speed(idle_s), idling.pause_ms(idle_s));
        assert_eq!(
            [2.0, 5.0, 10.0].map(pace),
            [
                (1.0, Some(0)),
                (SLOW_SPEED, Some(SLOW_PAUSE_MS)),
                (0.0, None)
            ]
        );
        let speeds: Vec<_> = (0..220)
            .map(|frame| idling.speed(frame as f32 / 20.0))
            .collect();
        assert!(
            speeds
                .windows(2)
                .all(|pair| (0.0..0.03).contains(&(pair[0] - pair[1])))
        );
        assert_eq!(
            (Idling::NEVER.speed(1e6), Idling::NEVER.pause_ms(1e6)),
            (1.0, Some(0))
        );
    }
}
