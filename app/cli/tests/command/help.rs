use super::*;

#[test]
fn every_command_has_an_example_and_is_completed() {
    let scratch = Scratch::new();
    let (release, width) = (env!("CARGO_PKG_VERSION"), shades_wiring::vector_width());
    assert_eq!(scratch.ok("--version"), format!("shades {release} ({width} vectors)\n"));
    let help = scratch.ok("-h");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = commands.filter(|command| *command != "help").collect();
    assert!(commands.contains(&"storm") && commands.contains(&"completions"), "{help}");
    for command in &commands {
        let help = scratch.ok(&format!("{command} --help"));
        let (_, examples) = help.split_once("\nExample").unwrap_or_default();
        assert_says(examples, &[&format!("shades {command}")]);
    }
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        assert_says(&scratch.ok(&format!("completions {shell}")), &commands);
    }
}
