//! Executes the journey's commands, and the input on its map.

use quadrille_core::game::Pointer;

use super::navigation::Navigation;
use super::page::Content;
use crate::command::JourneyCommand;
use crate::error::AppResult;
use crate::screens::journey::{MapAction, StageRoute, load_progress};
use crate::services::Services;

pub fn execute_journey_command(
    command: JourneyCommand,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    let stage = match command {
        JourneyCommand::Journey => None,
        JourneyCommand::Album => return navigation.open_route("album", services),
        JourneyCommand::PreviousWorld => {
            return handle_map_action(MapAction::ChangeWorld(-1), navigation, services);
        }
        JourneyCommand::NextWorld => {
            return handle_map_action(MapAction::ChangeWorld(1), navigation, services);
        }
        JourneyCommand::NextStage | JourneyCommand::RetryStage | JourneyCommand::EasierStage => {
            match &navigation.top.stage {
                Some(run) => run.follow_command(&command),
                None => Some(StageRoute { stage: load_progress(services).next_stage, ease: 0 }),
            }
        }
    };
    navigation.open_journey(stage, services)
}

pub fn handle_map_action(
    action: MapAction,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    let Content::Map(map) = &mut navigation.top.content else { return Ok(()) };
    match action {
        MapAction::Move(offset) => map.move_selection(offset, services),
        MapAction::ChangeWorld(offset) => map.change_world(offset, services),
        MapAction::Play => {
            let stage = map.find_playable_stage().map(|stage| StageRoute { stage, ease: 0 });
            navigation.open_journey(stage, services)?;
        }
        MapAction::OpenAlbum => navigation.open_route("album", services)?,
        MapAction::Leave => navigation.open_route("", services)?,
    }
    services.is_screen_stale = true;
    Ok(())
}

pub fn handle_map_pointer(
    pointer: Pointer,
    navigation: &mut Navigation,
    services: &mut Services,
) -> AppResult {
    let Content::Map(map) = &mut navigation.top.content else { return Ok(()) };
    let Some(stage) = map.handle_pointer(pointer, services) else { return Ok(()) };
    services.is_screen_stale = true;
    navigation.open_journey(Some(StageRoute { stage, ease: 0 }), services)
}
