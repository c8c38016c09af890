//! `quadrille-desktop [ID]`: the whole catalogue in a window.

fn main() -> std::process::ExitCode {
    quadrille_desktop::run(quadrille_catalogue::create_catalogue())
}
