//! Runs a simulation in an element: bakes it in slices, and draws frames only while someone can see them.

use crate::idling::Idling;
use crate::page::prefers_reduced_motion;
use crate::schedule::{Repeater, mark_slice_urgent};
use crate::watch::{SizeWatch, ViewWatch, layout_size, pixel_ratio};
use glam::{Vec2, Vec3};
use gloo::timers::callback::Timeout;
use koi_paint::Rect;
use koi_render::{BackEnd, Stage, StageOptions};
use koi_scene::{Scene, Simulation};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use web_sys::Element;

/// A simulation is stretched through changes smaller than these, and made anew for larger ones.
const ASPECT_TOLERANCE: f32 = 0.05;
const GROWTH_TOLERANCE: f32 = 1.35;
const MAX_BAKED_RATIO: f32 = 2.0;
/// The visible part grows in these steps, with one to spare for what the water bends into view.
const VISIBLE_STEPS: f32 = 16.0;

/// How far a simulation has been allowed to go. Each step includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Activity {
    Asleep,
    /// It holds a back end.
    Mounted,
    /// It is baked, and has drawn one frame.
    Still,
    Playing,
}

/// Fills a scene for an area of this many device pixels.
pub type Build<S> = Box<dyn Fn(&mut Scene, Vec2) -> S>;

pub struct SceneRunner<S>(Rc<RefCell<Runner<S>>>);

struct Runner<S> {
    container: Element,
    options: StageOptions,
    build: Build<S>,
    on_back_end: Rc<dyn Fn(BackEnd)>,
    activity: Activity,
    scene: Scene,
    stage: Option<Stage>,
    /// With the size in pixels that it was built for.
    simulation: Option<(S, Vec2)>,
    is_baking: bool,
    /// Whether it has been baked enough to show.
    is_presentable: bool,
    size: Vec2,
    is_calm: bool,
    is_rehearsed: bool,
    has_drawn: bool,
    /// Takes the size in CSS pixels, and gives fractions of it.
    visible_part: Box<dyn Fn(Vec2) -> Rect>,
    idling: Idling,
    idle_s: f32,
    /// Present between the frames of a simulation that has slowed.
    pause: Option<Timeout>,
    last_frame_ms: Option<f64>,
    reported: Option<BackEnd>,
    ask_for_frame: Rc<dyn Fn()>,
    frames: Rc<Repeater>,
    slices: Repeater,
    view: ViewWatch,
    _size_watch: SizeWatch,
}

impl<S: Simulation + 'static> SceneRunner<S> {
    pub fn new(
        container: Element,
        options: StageOptions,
        build: Build<S>,
        on_back_end: Rc<dyn Fn(BackEnd)>,
    ) -> Self {
        Self(Rc::new_cyclic(|runner: &Weak<RefCell<Runner<S>>>| {
            let drawing = runner.clone();
            let frames = Rc::new(Repeater::each_frame(move |time_ms| {
                with_runner(&drawing, |runner| runner.frame(time_ms))
            }));
            let preparing = runner.clone();
            let slices = Repeater::in_slices(move |has_time| {
                with_runner(&preparing, |runner| runner.prepare(has_time))
            });
            let reviewing = runner.clone();
            let on_change: Rc<dyn Fn()> = Rc::new(move || with_runner(&reviewing, Runner::review));
            let asked = frames.clone();
            RefCell::new(Runner {
                view: ViewWatch::new(&container, on_change.clone()),
                _size_watch: SizeWatch::new(&container, on_change),
                container,
                options,
                build,
                on_back_end,
                activity: Activity::Asleep,
                scene: Scene::new(Vec2::ONE, Vec3::ZERO),
                stage: None,
                simulation: None,
                is_baking: false,
                is_presentable: false,
                size: Vec2::ZERO,
                is_calm: false,
                is_rehearsed: false,
                has_drawn: false,
                visible_part: Box::new(|_| Rect::WHOLE),
                idling: Idling::NEVER,
                idle_s: 0.0,
                pause: None,
                last_frame_ms: None,
                reported: None,
                ask_for_frame: Rc::new(move || asked.start()),
                frames,
                slices,
            })
        }))
    }

    fn with(&self, act: impl FnOnce(&mut Runner<S>)) {
        with_runner(&Rc::downgrade(&self.0), act);
    }

    /// Leaves the best frame that it can draw on its canvas until this task ends, baking first if it must.
    pub fn draw_finest(&self) {
        self.with(|runner| {
            while runner.prepare(&|| true) {}
            if let (Some(stage), Some((simulation, _))) =
                (&mut runner.stage, &mut runner.simulation)
            {
                simulation.advance(&mut runner.scene, 0.0);
                runner.scene.visible = Rect::WHOLE;
                stage.draw_finest(&mut runner.scene, runner.size);
            }
        });
    }

    pub fn set_activity(&self, activity: Activity) {
        self.with(|runner| {
            if runner.activity != activity {
                runner.activity = activity;
                runner.review();
            }
        });
    }

    pub fn set_idling(&self, idling: Idling) {
        self.wake();
        self.with(|runner| runner.idling = idling);
    }

    /// While it plays, only the part that this gives is drawn.
    pub fn follow_visible_part(&self, visible_part: impl Fn(Vec2) -> Rect + 'static) {
        self.with(|runner| runner.visible_part = Box::new(visible_part));
    }

    /// Brings it back to full speed, from the next frame.
    pub fn wake(&self) {
        self.with(Runner::wake);
    }

    /// Acts on the simulation if it is built and motion is welcome.
    pub fn interact(&self, act: impl FnOnce(&mut S, &mut Scene)) {
        self.with(|runner| {
            runner.wake();
            if let Some((simulation, _)) = &mut runner.simulation
                && !runner.is_calm
            {
                act(simulation, &mut runner.scene);
            }
        });
    }

    /// Changes the simulation in a way that may need baking and a new frame.
    pub fn edit(&self, act: impl FnOnce(&mut S, &mut Scene)) {
        self.with(|runner| {
            if let Some((simulation, _)) = &mut runner.simulation {
                act(simulation, &mut runner.scene);
                runner.is_baking = true;
                runner.slices.start();
            }
        });
    }

    /// Builds the simulation again.
    pub fn restart(&self) {
        self.with(|runner| {
            runner.simulation = None;
            runner.review();
        });
    }
}

/// The one way in to a runner. It does nothing once the runner has gone, or while it is still borrowed, as it is in
/// Firefox when a page is left in the middle of a bake.
fn with_runner<S, T: Default>(
    runner: &Weak<RefCell<Runner<S>>>,
    act: impl FnOnce(&mut Runner<S>) -> T,
) -> T {
    let Some(runner) = runner.upgrade() else {
        return T::default();
    };
    runner
        .try_borrow_mut()
        .map(|mut runner| act(&mut runner))
        .unwrap_or_default()
}

fn in_steps(visible: Rect) -> Rect {
    Rect {
        min: (((visible.min * VISIBLE_STEPS).floor() - 1.0) / VISIBLE_STEPS).saturate(),
        max: (((visible.max * VISIBLE_STEPS).ceil() + 1.0) / VISIBLE_STEPS).saturate(),
    }
}

impl<S: Simulation> Runner<S> {
    fn wake(&mut self) {
        if self.idle_s >= self.idling.slow_at_s {
            self.pause = None;
            self.last_frame_ms = None;
            self.frames.start();
        }
        self.idle_s = 0.0;
    }

    /// Starts whatever the activity, the size and the visitor's settings now call for.
    fn review(&mut self) {
        self.size = layout_size(&self.container);
        self.is_calm = prefers_reduced_motion();
        self.last_frame_ms = None;
        self.idle_s = 0.0;
        let size_px = self.size_px();
        self.simulation.take_if(|&mut (_, built_px)| {
            let growth = size_px / built_px;
            (growth.x / growth.y - 1.0).abs() > ASPECT_TOLERANCE || growth.x > GROWTH_TOLERANCE
        });
        if self.activity > Activity::Asleep {
            self.slices.start();
        }
    }

    fn size_px(&self) -> Vec2 {
        self.size * pixel_ratio().min(MAX_BAKED_RATIO)
    }

    /// Does the next step toward a first frame, each in a task of its own. Returns whether there are more.
    fn prepare(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        if !self.view.is_in_view() {
            return false;
        }
        if self.stage.is_none() {
            self.stage = Some(Stage::new(
                self.container.clone(),
                self.options,
                self.ask_for_frame.clone(),
            ));
            self.report_back_end();
            return true;
        }
        if self.activity < Activity::Still || self.size.min_element() < 1.0 {
            return false;
        }
        let size_px = self.size_px();
        let Some((simulation, _)) = &mut self.simulation else {
            self.simulation = Some(((self.build)(&mut self.scene, size_px), size_px));
            self.is_baking = true;
            self.is_presentable = false;
            return true;
        };
        if !self.is_presentable {
            mark_slice_urgent();
        }
        self.is_baking = self.is_baking && !simulation.bake(&mut self.scene, has_time);
        if !self.is_baking || (!self.is_presentable && simulation.is_sketched()) {
            self.is_presentable = true;
            self.frames.start();
        }
        self.is_baking
    }

    /// Returns whether another frame should follow.
    fn frame(&mut self, time_ms: f64) -> bool {
        let is_watched =
            self.is_presentable && self.size.min_element() >= 1.0 && self.view.is_in_view();
        let last_frame_ms = self.last_frame_ms.take();
        let was_paused = self.pause.take().is_some();
        let (Some(stage), Some((simulation, _)), true) =
            (&mut self.stage, &mut self.simulation, is_watched)
        else {
            return false;
        };
        let is_playing = self.activity == Activity::Playing && !self.is_calm;
        let elapsed_ms = last_frame_ms.map(|last_ms| time_ms - last_ms);
        if let Some(elapsed_ms) = elapsed_ms.filter(|_| !self.is_baking && !was_paused) {
            stage.record_frame_time(elapsed_ms);
        }
        if !self.is_rehearsed {
            stage.rehearse(&mut self.scene);
            self.is_rehearsed = true;
            return true;
        }
        let visible = if is_playing {
            in_steps((self.visible_part)(self.size))
        } else {
            Rect::WHOLE
        };
        let shows_more = std::mem::replace(&mut self.scene.visible, visible) != visible;
        if stage.wants_idle_frame() && !self.is_baking && !was_paused && !shows_more {
            self.last_frame_ms = Some(time_ms);
            return true;
        }
        let elapsed_s = (elapsed_ms.filter(|_| is_playing).unwrap_or(0.0) / 1000.0) as f32;
        self.idle_s += elapsed_s;
        simulation.advance(&mut self.scene, elapsed_s * self.idling.speed(self.idle_s));
        let is_drawn = stage
            .draw(&mut self.scene, self.size, pixel_ratio())
            .is_some();
        self.report_back_end();
        if is_drawn && !self.has_drawn {
            self.has_drawn = true;
            _ = self.container.set_attribute("data-pond", "drawn");
        }
        is_drawn && is_playing && self.go_on_after(time_ms)
    }

    /// Returns whether the next frame should follow at once. If it should come later, this arranges it.
    fn go_on_after(&mut self, time_ms: f64) -> bool {
        let Some(pause_ms) = self.idling.pause_ms(self.idle_s) else {
            return false;
        };
        self.last_frame_ms = Some(time_ms);
        if pause_ms > 0 {
            let ask_for_frame = self.ask_for_frame.clone();
            self.pause = Some(Timeout::new(pause_ms, move || ask_for_frame()));
        }
        pause_ms == 0
    }

    fn report_back_end(&mut self) {
        let back_end = self.stage.as_ref().map(Stage::back_end);
        if back_end != self.reported
            && let Some(new) = back_end
        {
            self.reported = back_end;
            (self.on_back_end)(new);
        }
    }
}
