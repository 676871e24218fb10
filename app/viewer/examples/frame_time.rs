//! Times the 3D pass at each quality, at 1280 x 720, at the height of the built-in storm.
//!
//! `cargo run --release -p shades-viewer --example frame_time`

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use shades_contracts::core::ticks_in;
use shades_contracts::player::Input;
use shades_contracts::sail::VectorWidth;
use shades_render::{Frame, Picture, Quality, Renderer, framing};

const SIZE: [u32; 2] = [1280, 720];
const FRAMES: usize = 31;

fn main() -> Result<(), Box<dyn Error>> {
    let scenario = Arc::new(shades_files::built_in::default_scenario());
    let mut game = shades_game::start_storm(scenario, shades_wiring::REAL, VectorWidth::Auto)?;
    for _ in 0..ticks_in(55.0) {
        game.tick(&Input::IDLE)?;
    }
    let view = game.view();
    let (frame, camera) = (Frame::capture(&view), framing(&view, 16.0 / 9.0).camera());
    let mut renderer = Renderer::headless(Quality::Low)?;
    println!("{} on {}", renderer.adapter().name, renderer.adapter().backend);
    for quality in Quality::ALL {
        renderer.set_quality(quality);
        renderer.set_yard(&view.scenario.site, view.world);
        let mut times = Vec::new();
        for _ in 0..FRAMES {
            let began = Instant::now();
            renderer.draw(&Picture::new(&frame, camera), SIZE);
            // Reading back is what waits for the adapter, so it is in the figure.
            renderer.read_back()?;
            times.push(began.elapsed());
        }
        times.sort();
        println!("{:<7} median {:.1?}, least {:.1?}", quality.name(), times[FRAMES / 2], times[0]);
    }
    Ok(())
}
