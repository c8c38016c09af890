//! Retrains the bot's network. `cargo xtask train` runs this program.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [output_path, generation_count, sample_count] = &arguments[..] else {
        return Err("expected the arguments OUTPUT_PATH GENERATION_COUNT SAMPLE_COUNT".into());
    };
    // Fail before training if the path is not writable, without truncating the current weights.
    std::fs::File::options().append(true).create(true).open(output_path)?;
    let report = |generation, score| println!("generation {generation} scores {score:.1}%");
    let weights =
        quadrille_duel::train_network(generation_count.parse()?, sample_count.parse()?, report)?;
    Ok(std::fs::write(output_path, weights)?)
}
