//! The [`View`] implementation.

use quadrille_core::game::{Input, MetricValue, Note, Panel, Rules, Stat, View};
use quadrille_core::{Message, Millis, Scene};

use super::controls::{
    find_solo_side, list_human_sides, list_touch_buttons, name_player, parse_control,
};
use super::input::{Context, Steering};
use super::renderer::Renderer;
use super::sprites::Colors;
use crate::description::name_snake;
use crate::state::COUNTDOWN_DURATION;
use crate::{DuelGame, DuelState, Event, Side};

/// The duration of one move's animation in a turn-based game.
const MOVE_DURATION: Millis = 200;
/// The time for which the fatal move is shown before the result.
const RESULT_DELAY: Millis = 1100;

/// Draws a [`DuelState`], and maps input to its actions.
#[derive(Default)]
pub struct DuelView {
    renderer: Option<Renderer>,
    steering: Steering,
    /// The fractional turn that is drawn, which lags behind the rules during an animation.
    displayed_turn: f32,
    update_time: Millis,
    end_time: Option<Millis>,
    announced_countdown: Option<u64>,
}

impl View<DuelGame> for DuelView {
    fn new(context: &mut Context) -> Self {
        let displayed_turn = context.rules().duel().turns() as f32;
        Self { displayed_turn, update_time: context.now(), ..Self::default() }
    }

    fn inherit_state(&mut self, previous: &Self) {
        self.renderer.clone_from(&previous.renderer);
    }

    fn handle_input(&mut self, context: &mut Context, input: Input) {
        match input {
            Input::Press(name) if let Some((side, direction)) = parse_control(name) => {
                let side = find_solo_side(context.rules()).unwrap_or(side);
                self.steering.steer_snake(context, side, direction);
            }
            Input::Pointer(pointer) if let Some(renderer) = &self.renderer => {
                self.steering.handle_pointer(context, pointer, renderer);
            }
            _ => {}
        }
    }

    fn handle_event(&mut self, context: &mut Context, event: Event) {
        if self.displayed_turn + 1.0 >= context.rules().duel().turns() as f32 {
            // No frames are drawn while the view is idle, so the animation starts now.
            self.update_time = context.now();
        }
        if event == Event::Ended {
            self.end_time = Some(context.now());
            return context.play_sound(&[Note(55, 70), Note(50, 70), Note(43, 200)]);
        }
        self.steering.flush_queues(context);
        let state = context.rules();
        if !state.is_real_time() && state.bots().contains(&None) {
            let [blue, red] = Side::BOTH.map(|side| Message::new(state.heading(side).name()));
            let message = Message::new("duel-moved").with("blue", blue).with("red", red);
            context.announce(message.with("next", describe_safe_moves(context)));
            context.play_sound(&[Note(64, 25)]);
        }
    }

    fn resync_state(&mut self, context: &mut Context) {
        // Undo is assistance, but seeking in a replay is not.
        if context.is_live() {
            context.mark_assisted();
        }
        self.steering = Steering::default();
        (self.displayed_turn, self.end_time) = (context.rules().duel().turns() as f32, None);
    }

    fn invalidate_drawings(&mut self, _: &mut Context) {
        self.renderer = None;
    }

    fn update_animations(&mut self, context: &mut Context) -> bool {
        let (turn, now) = (context.rules().duel().turns() as f32, context.now());
        let move_duration = context.rules().turn_interval().unwrap_or(MOVE_DURATION) as f32;
        let progress = (now - std::mem::replace(&mut self.update_time, now)) as f32 / move_duration;
        // The animation accelerates when it lags by more than one turn.
        let speed = (turn - self.displayed_turn).max(1.0).powi(2);
        self.displayed_turn = (self.displayed_turn + progress * speed).min(turn);

        let seconds = get_countdown(context);
        if context.is_live() && std::mem::replace(&mut self.announced_countdown, seconds) != seconds
        {
            context.play_sound(&[if seconds.is_some() { Note(69, 90) } else { Note(81, 220) }]);
            context.announce(Message::new("duel-count").with("count", seconds.unwrap_or(0)));
        }
        self.displayed_turn < turn || self.end_time.is_some_and(|time| now < time + RESULT_DELAY)
    }

    fn draw(&mut self, context: &Context, scene: &mut Scene) {
        let (state, duel, viewport) = (context.rules(), context.rules().duel(), context.viewport());
        self.renderer.take_if(|renderer| renderer.arena_size != duel.arena().size());
        let create_renderer = || Renderer::new(duel.arena(), viewport.bounds(), &viewport.theme);
        let renderer = self.renderer.get_or_insert_with(create_renderer);
        let turn = if viewport.reduced_motion { duel.turns() as f32 } else { self.displayed_turn };
        if let Some(seconds) = get_countdown(context) {
            let directions = Side::BOTH.map(|side| state.next_direction(side));
            renderer.draw_duel(duel, turn, directions, scene);
            // After a pause, a bot's pending move stays hidden.
            let is_shown = |&side: &Side| duel.turns() == 0 || state.bots()[side].is_none();
            for side in Side::BOTH.into_iter().filter(is_shown) {
                renderer.draw_arrow(duel, side, directions[side], scene);
            }
            return renderer.draw_countdown(seconds, scene);
        }
        renderer.draw_duel(duel, turn, Side::BOTH.map(|side| state.heading(side)), scene);
        if context.is_live() && turn == duel.turns() as f32 {
            for side in list_awaited_sides(state) {
                duel.safe_moves(side).for_each(|to| renderer.draw_arrow(duel, side, to, scene));
            }
        }
    }

    fn build_panel(&self, context: &Context) -> Panel {
        let state = context.rules();
        let colors = Colors::from_theme(&context.viewport().theme).snakes;
        let list_buttons = |side| list_touch_buttons(side, colors[side]);
        let touch_buttons = list_human_sides(state).flat_map(list_buttons).collect();
        let panel = Panel { touch_buttons, ..Panel::default() };
        let wins = Side::BOTH.map(|side| context.count_series_wins(side.into()));
        let [Some(blue), Some(red)] = wins else {
            return Panel { status: Some(describe_players(state)), ..panel };
        };
        let status = match (find_solo_side(state), &list_awaited_sides(state)[..]) {
            _ if state.duel().is_over() => {
                Some(Message::new("duel-score").with("blue", blue).with("red", red))
            }
            (Some(side), _) => Some(Message::new(format!("duel-you-{}", side.name()))),
            (None, []) => None,
            (None, &[side]) => {
                Some(Message::new("duel-waiting").with("snake", name_snake(side, None)))
            }
            (None, _) => Some(Message::new("duel-both-choose")),
        };
        let stats = [("duel-blue", blue), ("duel-red", red)]
            .map(|(label, wins)| Stat { label, value: MetricValue::Count(wins.into()) });
        Panel { stats: stats.into(), status, ..panel }
    }

    fn describe_state(&self, context: &Context) -> Option<Message> {
        let duel = context.rules().duel();
        let message = Message::new("duel-board").with("size", duel.arena().size());
        let message = message.with("blue", duel.head(Side::Blue)).with("red", duel.head(Side::Red));
        Some(message.with("next", describe_safe_moves(context)))
    }
}

/// Returns the people for whose move a turn-based game waits.
fn list_awaited_sides(state: &DuelState) -> Vec<Side> {
    let is_awaited = |&side: &Side| !state.is_real_time() && !state.has_pending_move(side);
    list_human_sides(state).filter(is_awaited).collect()
}

/// Returns the seconds until a real-time game starts or resumes, rounded up.
fn get_countdown(context: &Context) -> Option<u64> {
    let remaining = COUNTDOWN_DURATION.saturating_sub(context.game_time()) + context.resume_delay();
    (context.rules().is_real_time() && remaining > 0).then(|| remaining.div_ceil(1000))
}

fn describe_players(state: &DuelState) -> Message {
    let person = || Message::new("duel-red-person").into();
    let [blue, red] = Side::BOTH.map(|side| name_player(state, side).unwrap_or_else(person));
    Message::new("duel-players").with("blue", blue).with("red", red)
}

fn describe_safe_moves(context: &Context) -> String {
    let state = context.rules();
    let describe_side = |side| {
        let moves = state.duel().safe_moves(side).map(|direction| Message::new(direction.name()));
        let moves = moves.map(|name| context.translate(&name)).collect::<Vec<_>>().join(", ");
        let key = if moves.is_empty() { "duel-no-way" } else { "duel-ways" };
        let snake = name_snake(side, None);
        context.translate(&Message::new(key).with("snake", snake).with("moves", moves))
    };
    list_human_sides(state).map(describe_side).collect::<Vec<_>>().join(" ")
}
